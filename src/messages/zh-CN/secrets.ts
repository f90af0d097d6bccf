import { messages } from '../messages.ts';

export default messages({
  kinds: {
    anthropic: 'Anthropic 密钥',
    openRouter: 'OpenRouter 密钥',
    api: 'API 密钥',
    google: 'Google 密钥',
    aws: 'AWS 密钥',
    gitHub: 'GitHub 令牌',
    gitLab: 'GitLab 令牌',
    slack: 'Slack 令牌',
    stripe: 'Stripe 密钥',
    huggingFace: 'Hugging Face 令牌',
    npm: 'npm 令牌',
    privateKey: '私钥',
    password: '密码或密钥',
  },
});
