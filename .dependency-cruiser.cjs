/** The folders of `lib/`, lowest first. Each may import those before it; those in one row may not import each other. */
const LAYERS = [['core'], ['nav'], ['town'], ['trade', 'tower', 'building'], ['crew'], ['story'], ['game'], ['save']];
const TEST = '\\.test\\.ts$';

const oneWay = LAYERS.flatMap((row, height) =>
  row.map((folder) => ({
    name: `${folder}-imports-downward`,
    severity: 'error',
    from: { path: `^lib/${folder}/`, pathNot: TEST },
    to: { path: '^lib/', pathNot: `^lib/(${[folder, ...LAYERS.slice(0, height).flat()].join('|')})/` },
  })),
);

module.exports = {
  forbidden: [
    ...oneWay,
    {
      name: 'lib-never-reaches-for-the-view',
      severity: 'error',
      from: { path: '^lib/', pathNot: TEST },
      to: { pathNot: ['^lib/', '^node_modules/valibot/', '^node_modules/zustand/(esm/)?vanilla'] },
    },
    {
      name: 'the-public-interface-is-for-other-programs',
      severity: 'error',
      from: { path: '^(lib|components)/', pathNot: TEST },
      to: { path: '^lib/index\\.ts$' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'resolves', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'default'],
      mainFields: ['module', 'main'],
    },
  },
};
