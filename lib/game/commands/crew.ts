import { whole } from '../../core/numbers';
import { accept, refuse, type Result } from '../../core/result';
import { changeRole, hire, SANDBOX_CREW_LIMIT } from '../../crew/hiring';
import type { Worker } from '../../crew/worker';
import { id, role } from '../fields';
import type { Game } from '../game';
import { command } from './command';

function withWorker({ crew }: Game, workerId: number, run: (worker: Worker) => Result): Result {
  const worker = crew.workers.get(workerId);
  return worker ? run(worker) : refuse('Nobody on the crew has that number.');
}

export const CREW_COMMANDS = {
  hire: command('trade', { role, count: whole(1, SANDBOX_CREW_LIMIT) }, ({ crew }, c) => hire(crew, c.role, c.count)),
  dismiss: command('building', { workerId: id }, (game, { workerId }) =>
    withWorker(game, workerId, (worker) => {
      game.crew.remove(worker);
      return accept();
    }),
  ),
  changeRole: command('trade', { workerId: id, role }, (game, c) =>
    withWorker(game, c.workerId, (worker) => changeRole(game.crew, worker, c.role)),
  ),
};
