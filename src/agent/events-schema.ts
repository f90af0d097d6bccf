export { eventsSchema, runSchema } from './events';
