/** Imports run app → features → platform and ui, and a feature is entered only by its three doors. */
module.exports = {
  forbidden: [
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    {
      name: "no-cycles-between-features",
      severity: "error",
      scope: "folder",
      from: { path: "^src/features/[^/]+$" },
      to: { circular: true },
    },
    {
      name: "platform-and-ui-know-no-feature",
      severity: "error",
      from: { path: "^src/(platform|ui)/" },
      to: { path: "^src/(features|app|cli)/" },
    },
    {
      name: "features-know-no-app",
      severity: "error",
      from: { path: "^src/features/" },
      to: { path: "^src/(app|cli)/" },
    },
    {
      name: "features-meet-at-their-doors",
      severity: "error",
      from: { path: "^src/(features/[^/]+|app|cli)/" },
      to: {
        path: "^src/features/",
        pathNot: ["^src/$1/", "^src/features/[^/]+/(server|client|tables)\\.ts$"],
      },
    },
    {
      name: "certificates-stand-alone",
      severity: "error",
      from: { path: "^src/features/certificates/" },
      to: { path: "^src/features/", pathNot: "^src/features/certificates/" },
    },
  ],
  options: {
    includeOnly: "^src/",
    exclude: "\\.test\\.ts$",
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
  },
};
