// No test uses the network, and reading extra certificates triples the start-up of each process that one spawns.
delete process.env.NODE_EXTRA_CA_CERTS;

export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts?(x)'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.tsx?$': ['ts-jest', { useESM: true }] },
  testEnvironment: '<rootDir>/test/support/environment.js',
  setupFiles: ['<rootDir>/test/support/setup.ts'],
  testTimeout: 60_000,
  maxWorkers: '100%',
};
