export type { Server } from './connection.ts';
export { temporalCourier } from './courier.ts';
export { type Serving, serve } from './worker.ts';
