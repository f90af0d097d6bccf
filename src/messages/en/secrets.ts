import { messages } from '../messages.ts';

export default messages({
  kinds: {
    anthropic: 'an Anthropic key',
    openRouter: 'an OpenRouter key',
    api: 'an API key',
    google: 'a Google key',
    aws: 'an AWS key',
    gitHub: 'a GitHub token',
    gitLab: 'a GitLab token',
    slack: 'a Slack token',
    stripe: 'a Stripe key',
    huggingFace: 'a Hugging Face token',
    npm: 'an npm token',
    privateKey: 'a private key',
    password: 'a password or key',
  },
});
