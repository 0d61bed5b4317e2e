/** The folders, lowest first. Each may import those before it; those in one row may not import each other. */
// prettier-ignore
const LAYERS = {
  lib: [['core'], ['nav'], ['town'], ['items', 'people'], ['building'], ['trade', 'tower'], ['crew'], ['drawing', 'weather'],  ['story'], ['street'],  ['player'], ['race'],  ['game'], ['save', 'worlds']],
  components: [['platform', 'models'], ['state'], ['tools'], ['session', 'sound'], ['input'], ['scene', 'ui']],
};
const TEST = '\\.test\\.ts$';

const oneWay = Object.entries(LAYERS).flatMap(([root, rows]) =>
  rows.flatMap((row, height) =>
    row.map((folder) => ({
      name: `${root}-${folder}-imports-downward`,
      severity: 'error',
      from: { path: `^${root}/${folder}/`, pathNot: TEST },
      to: { path: `^${root}/`, pathNot: `^${root}/(${[folder, ...rows.slice(0, height).flat()].join('|')})/` },
    })),
  ),
);

module.exports = {
  forbidden: [
    ...oneWay,
    {
      name: 'lib-never-reaches-for-the-view',
      severity: 'error',
      from: { path: '^lib/', pathNot: TEST },
      to: {
        pathNot: [
          '^lib/',
          '^node_modules/(valibot|dequal|fflate|safe-stable-stringify)/',
          '^node_modules/zustand/(esm/)?vanilla',
        ],
      },
    },
    {
      name: 'the-public-interface-is-for-other-programs',
      severity: 'error',
      from: { path: '^(lib|components)/', pathNot: TEST },
      to: { path: '^lib/index\\.ts$' },
    },
    {
      name: 'the-view-changes-the-game-through-the-store',
      severity: 'error',
      from: { path: '^components/', pathNot: [TEST, '^components/session/session\\.ts$'] },
      to: { path: '^lib/game/(dispatch|tick)\\.ts$', dependencyTypesNot: ['type-only'] },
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
