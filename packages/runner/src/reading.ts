// The parts that turn an engine's output into a verdict, for tests that feed them with no process.
export { TurnReader } from './acp/turn-reader.ts';
export { checkEvents, OutputDecoder } from './output-decoder.ts';
export { Supervision } from './supervision.ts';
export { Turn } from './turn.ts';
