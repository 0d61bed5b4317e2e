// The public interface. Every name here is a promise to other programs: see docs/interface.md.
export { TICKS_PER_SECOND } from './core/time';
export { auditWorld } from './game/audit';
export { createWorld } from './game/createWorld';
export { dispatch, type Command } from './game/dispatch';
export { hashWorld } from './game/hash';
export { blueprintsOf, countItems, findPath, piecesOf } from './game/queries';
export { sketchOf, worldFromSketch } from './game/sketch';
export { step } from './game/tick';
export type { World } from './game/world';
export { parseSave, serializeSave } from './save/save';
export { materialForFloor } from './tower/materials';
export { DISTRICTS, isDistrictUnlocked } from './town/districts';
export { KEY_PRICES } from './town/keys';
export { rankForXp } from './town/ranks';
export { BUYERS } from './trade/buyers';
export { EFFECTS } from './trade/effects';
export { shopItemPrice, SHOPS } from './trade/shops';
