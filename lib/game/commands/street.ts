import * as v from 'valibot';
import { whole } from '../../core/numbers';
import { accept, refuse } from '../../core/result';
import { fillRequest, sell, sellInStreet } from '../../street/deals';
import { setPatrols } from '../../street/inspectors';
import { holdRally } from '../../street/rally';
import { buyTip, liveRequests } from '../../street/requests';
import { buyerId, count, effects, HUGE, id, outletId } from '../fields';
import { command } from './command';

export const STREET_COMMANDS = {
  sell: command('trade', { buyerId, effects, count: whole(1, HUGE) }, (game, c) =>
    sell(game, c.buyerId, c.effects, c.count),
  ),
  sellInStreet: command('trade', { personId: count }, (game, { personId }) => sellInStreet(game, personId)),
  fillRequest: command('trade', { requestId: id }, (game, { requestId }) => fillRequest(game, requestId)),
  pinRequest: command('trade', { requestId: v.nullable(id) }, ({ world }, { requestId }) => {
    if (requestId !== null && !liveRequests(world).some((request) => request.id === requestId))
      return refuse('That request is over.');
    world.street.pinned = requestId;
    return accept();
  }),
  buyTip: command('trade', { requestId: id }, ({ world, emit }, { requestId }) => buyTip(world, requestId, emit)),
  holdRally: command('goals', { outletId }, ({ world, site, emit }, c) => holdRally(world, site, c.outletId, emit)),
  setInspectors: command('trade', { on: v.boolean() }, ({ world }, { on }) => {
    setPatrols(world, on);
    return accept();
  }),
};
