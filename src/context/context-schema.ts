export { messageSchema } from './context';
export { settingsSchema } from './settings';
