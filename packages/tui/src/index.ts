export * from './build-views.ts';
export * from './demo-views.ts';
export * from './engine-views.ts';
export * from './everyday-offer.ts';
export { plural } from './figures.ts';
export * from './live-view.ts';
export * from './roster-views.ts';
export * from './run-views.ts';
export { inert, type Paint, painter } from './text.ts';
