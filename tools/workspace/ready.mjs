// Goes before each npm script that needs dist. Tests run those scripts without it, so that no test rebuilds dist.
import { ensureBuilt } from './prepare-checkout.mjs';

ensureBuilt();
