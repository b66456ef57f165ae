// npm runs `prepare` when it packs this package or installs it from git, which need the build, and
// also after installing the checkout's own dependencies, which does not. That last exits with 0.
import { realpathSync } from 'node:fs';

const { npm_command: command, INIT_CWD: startedIn } = process.env;
const isOwn = ['ci', 'install'].includes(command) && realpathSync(startedIn) === realpathSync('.');
process.exitCode = isOwn ? 0 : 1;
