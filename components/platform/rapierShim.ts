// Stands in for @dimforge/rapier3d-compat in a build, so that the engine is a real .wasm file and not base64 text.
export * from '@dimforge/rapier3d';
export const init = (): Promise<void> => Promise.resolve();
