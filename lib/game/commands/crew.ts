import { accept, refuse, type Result } from '../../core/result';
import { changeRole, hire, SANDBOX_CREW_LIMIT } from '../../crew/hiring';
import type { Worker } from '../../crew/worker';
import { id, role, whole } from '../fields';
import type { Game } from '../game';
import { command, WITH_BUILDING, WITH_TRADE } from './command';

function withWorker({ crew }: Game, workerId: number, run: (worker: Worker) => Result): Result {
  const worker = crew.workers.get(workerId);
  return worker ? run(worker) : refuse('Nobody on the crew has that number.');
}

export const CREW_COMMANDS = {
  hire: command(WITH_TRADE, { role, count: whole(1, SANDBOX_CREW_LIMIT) }, ({ crew }, c) =>
    hire(crew, c.role, c.count),
  ),
  dismiss: command(WITH_BUILDING, { workerId: id }, (game, { workerId }) =>
    withWorker(game, workerId, (worker) => {
      game.crew.remove(worker);
      return accept();
    }),
  ),
  changeRole: command(WITH_TRADE, { workerId: id, role }, (game, c) =>
    withWorker(game, c.workerId, (worker) => changeRole(game.crew, worker, c.role)),
  ),
};
