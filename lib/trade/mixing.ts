import { addOnce, least } from '../core/collections';
import type { Emit } from '../core/events';
import { nameUnlike } from '../core/names';
import { accept, refuse, type Result } from '../core/result';
import { centreOf } from '../core/tiles';
import { blendOf, EFFECTS, type EffectId } from '../items/effects';
import { ADDITIVES, BASES, type AdditiveId, type Recipe, type ShoppingList } from '../items/goods';
import { placeOf } from '../town/places';
import { whatIsLacking } from './delivery';
import { addToPantry, unlessAt, type Journal, type TradeState } from './trade';

export const MAX_EFFECTS = 8;
export const MAX_ADDITIVES = 8;
export const MAX_BATCHES = 20;
export const BOTTLES_PER_BATCH = 5;
export const MAX_RECIPES = 24;
export const MAX_NAME_LENGTH = 32;
const NEW_RECIPE_XP = 5;
export const REWARDED_RECIPES = 12;

export interface Mix {
  effects: EffectId[];
  /** The rules that came into play, in order. */
  rules: Journal['rules'];
}

/** An additive first changes the effects present, all at once, and then adds its own if there is room. */
export function withAdditive(effects: readonly EffectId[], additive: AdditiveId): EffectId[] {
  const { turns, effect } = ADDITIVES[additive];
  const mixed: EffectId[] = [];
  for (const present of effects) addOnce(mixed, turns[present] ?? present);
  if (mixed.length < MAX_EFFECTS) addOnce(mixed, effect);
  return mixed;
}

export function mixOf({ base, additives }: Recipe): Mix {
  let effects = [...BASES[base].effects];
  const rules: Mix['rules'] = [];
  for (const additive of additives) {
    for (const from of effects) if (ADDITIVES[additive].turns[from]) rules.push({ additive, from });
    effects = withAdditive(effects, additive);
  }
  return { effects, rules };
}

export function describeRule({ additive, from }: Mix['rules'][number]): string {
  const { name, turns } = ADDITIVES[additive];
  return `${name} turns ${EFFECTS[from].name} into ${EFFECTS[turns[from]!].name}`;
}

export function needsOf({ base, additives }: Recipe, batches: number): ShoppingList {
  const needs: ShoppingList = {};
  for (const id of [base, ...additives]) needs[id] = (needs[id] ?? 0) + batches;
  return needs;
}

/** Writes a mix into the journal, and returns the XP that it earns for being new. */
function record(journal: Journal, { effects, rules }: Mix): number {
  for (const effect of effects) addOnce(journal.effects, effect);
  for (const rule of rules) {
    const known = journal.rules.some(({ additive, from }) => additive === rule.additive && from === rule.from);
    if (!known) journal.rules.push(rule);
  }
  if (journal.flavours.length >= REWARDED_RECIPES || journal.flavours.includes(blendOf(effects))) return 0;
  journal.flavours.push(blendOf(effects));
  return NEW_RECIPE_XP;
}

export function mix(state: TradeState, recipe: Recipe, batches: number, emit: Emit): Result {
  const { trade } = state;
  const away = unlessAt(state, 'bench', 'the mixing bench');
  if (away) return away;
  const lack = whatIsLacking(state, needsOf(recipe, batches));
  if (lack) return refuse(lack);

  for (const id of [recipe.base, ...recipe.additives]) addToPantry(trade, id, -batches);
  const result = mixOf(recipe);
  const count = batches * BOTTLES_PER_BATCH;
  const stack = trade.bottles.find(({ effects }) => blendOf(effects) === blendOf(result.effects));
  if (stack) stack.count += count;
  else trade.bottles.push({ effects: result.effects, count });
  const newRecipeXp = record(trade.journal, result);
  state.xp += newRecipeXp;
  emit({ type: 'mixed', bottles: count, newRecipeXp, at: centreOf(placeOf('bench')) });
  return accept();
}

const stepsOf = ({ base, additives }: Recipe): string => [base, ...additives].join();

const DRINKS = ['Fizz', 'Pop', 'Cola', 'Tonic', 'Cordial', 'Punch', 'Spritz', 'Crush', 'Seltzer', 'Cooler'];

/** The name that it is saved under, or else its richest effect and a kind of drink that tells it from the others. */
export function suggestName(saved: Journal['recipes'], recipe: Recipe): string {
  const richest = least(mixOf(recipe).effects, (id) => -EFFECTS[id].bonus);
  const drink = least(DRINKS, (each) => saved.filter(({ name }) => name.includes(each)).length);
  const same = saved.find((other) => stepsOf(other) === stepsOf(recipe));
  return same?.name ?? `${richest ? EFFECTS[richest].name : 'Plain'} ${drink}`;
}

/** A name to save a recipe under, which replaces no other recipe. */
export function nameFor(saved: Journal['recipes'], recipe: Recipe, wanted: string): string {
  const taken = saved.filter((other) => stepsOf(other) !== stepsOf(recipe)).map(({ name }) => name);
  return nameUnlike(taken, wanted, MAX_NAME_LENGTH);
}

/** Saves a recipe under a name, replacing any other of that name. */
export function nameRecipe(journal: Journal, name: string, { base, additives }: Recipe): Result {
  const others = journal.recipes.filter((recipe) => recipe.name !== name);
  if (others.length >= MAX_RECIPES) return refuse(`The journal holds ${MAX_RECIPES} recipes. Forget one first.`);
  journal.recipes = [...others, { name, base, additives: [...additives] }];
  return accept();
}

export function forgetRecipe(journal: Journal, name: string): Result {
  if (!journal.recipes.some((recipe) => recipe.name === name)) return refuse('The journal has no such recipe.');
  journal.recipes = journal.recipes.filter((recipe) => recipe.name !== name);
  return accept();
}
