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
  'a small soak loses, misdelivers and repeats nothing at a killed replica, a crashed database or a cut connection',
  async () => {
    const sandbox = { ...createSandbox(), cwd: WORKSPACE };
    const soak = startProgram(sandbox, process.execPath, ['tools/soak/run.mjs', '--agents=40']);
    // So that it can stop what it started.
    onCleanUp(() => soak.stop('SIGTERM'));
    const { code, stdout, stderr } = await soak.finished;
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).toMatch(/kill -9[^]*PostgreSQL crashes[^]*connections are cut/);
    expect(stdout).toContain(
      ' 168 acknowledged, 0 lost, 0 misdelivered, 0 asked twice, 0 told twice',
    );
  },
  200_000,
);
