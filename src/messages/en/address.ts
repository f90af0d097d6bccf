import { messages } from '../messages.ts';

export default messages({
  empty: "Enter the server's address, such as http://localhost:9931/v1.",
  notOne: 'That is not an address. One looks like http://localhost:9931/v1.',
  scheme: 'The address must start with http:// or https://.',
  holdsSecret: 'The address cannot hold a password or a "?" part. Give the key on its own.',
  badKey: 'The key holds a character that no key has. Copy it again.',
});
