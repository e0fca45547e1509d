import { writeFileSync } from 'node:fs';
import { compileSolver, SOLVER_FILE } from '../solver/engine';

writeFileSync(SOLVER_FILE, await compileSolver());
