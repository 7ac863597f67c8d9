import type { Subject } from '../../subject';
import versionBump from '../changes/version-bump';

export default {
  name: 'new-version',
  role: 'edit',
  raisedBy: `upgrade, downgrade, pin, version, update react, update node, update python,
    update typescript`,
  decisions: versionBump.decisions,
} satisfies Subject;
