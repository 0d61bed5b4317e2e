import * as v from 'valibot';
import { accept, refuse } from '../../core/result';
import { giveRecipe } from '../../crew/jobs/brew';
import { buyGear } from '../../story/gear';
import { letFloor } from '../../tower/tenants';
import { openOutlet } from '../../trade/outlets';
import { id, outletId, perkId, recipe } from '../fields';
import { command } from './command';

export const BREWERY_COMMANDS = {
  giveRecipe: command('trade', { vatId: id, recipe }, ({ crew }, c) => giveRecipe(crew, c.vatId, c.recipe)),
  openOutlet: command('trade', { outletId }, ({ world }, c) => openOutlet(world, c.outletId)),
  supplyOutlet: command('trade', { outletId, recipe: v.nullable(recipe) }, ({ world }, c) => {
    const outlet = world.trade.outlets[c.outletId];
    if (!outlet) return refuse('That outlet is not open.');
    outlet.recipe = c.recipe;
    return accept();
  }),
  letFloor: command('trade', { tenant: perkId }, ({ world }, { tenant }) => letFloor(world, tenant)),
  buyGear: command('trade', { gearId: perkId }, ({ world }, { gearId }) => buyGear(world, gearId)),
};
