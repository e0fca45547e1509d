// Plain JavaScript with no imports from packages: this runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const stamp = join(root, 'node_modules', '.parlour-lock-hash');
const wanted = createHash('sha256')
  .update(readFileSync(join(root, 'package-lock.json')))
  .digest('hex');

// As `prepare`, npm itself is part-way through an install, and replacing its work would break it.
const isPreparing = process.argv.includes('--if-missing');
const isCurrent = isPreparing
  ? existsSync(join(root, 'node_modules', 'vite'))
  : existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted;

if (!isCurrent) {
  console.error('Installing packages…');
  // The flags undo what NODE_ENV=production or an enclosing `npm install --global` would imply.
  const { status } = spawnSync(
    'npm ci --ignore-scripts --include=dev --global=false --prefix . --no-audit --no-fund',
    { cwd: root, shell: true, stdio: ['ignore', 2, 2] },
  );
  if (status !== 0) {
    console.error('The packages could not be installed. The cause is in the messages from npm above.');
    process.exit(1);
  }
}

const justInstalled = !isCurrent || ['ci', 'install'].includes(process.env['npm_command'] ?? '');
if (justInstalled) writeFileSync(stamp, wanted);
