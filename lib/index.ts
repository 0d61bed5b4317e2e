// The public interface. Every name here is a promise to other programs: see docs/interface.md.
export { TICKS_PER_SECOND } from './core/time';
export { auditWorld } from './game/audit';
export { createWorld } from './worlds/createWorld';
export { dispatch, type Command } from './game/dispatch';
export { hashWorld } from './save/hash';
export { blueprintsOf, canSee, countItems, encodeDesign, findPath, piecesOf, requestsOf } from './game/queries';
export { sketchOf, worldFromSketch } from './worlds/sketch';
export { step } from './game/tick';
export type { World } from './game/world';
export { parseSave, serializeSave } from './save/save';
export { materialForFloor } from './tower/materials';
export { DISTRICTS, isDistrictUnlocked } from './town/districts';
export { KEY_PRICES } from './town/keys';
export { rankForXp } from './town/ranks';
export { BUYERS } from './trade/buyers';
export { checkedMixOf as mixOf, checkedOfferFor as offerFor } from './game/queries';
export { EFFECTS } from './items/effects';
export { shopItemPrice, SHOPS } from './trade/shops';
