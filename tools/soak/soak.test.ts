import {
  cleanUp,
  createSandbox,
  findPostgres,
  findProgram,
  onCleanUp,
  startProgram,
  WORKSPACE,
} from '@askfirst/testing';

afterEach(cleanUp);

(findPostgres() && findProgram('nginx', ['/usr/sbin']) ? test : test.skip)(
  'a small soak loses no answer to a killed replica or a crashed database',
  async () => {
    const sandbox = { ...createSandbox(), cwd: WORKSPACE };
    const soak = startProgram(sandbox, process.execPath, ['tools/soak/run.mjs', '--agents=40']);
    // So that it can stop what it started.
    onCleanUp(() => soak.stop('SIGTERM'));
    const { code, stdout, stderr } = await soak.finished;
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).toMatch(/kill -9[^]*PostgreSQL crashes[^]* 1[2-9]\d acknowledged, 0 lost/);
  },
  200_000,
);
