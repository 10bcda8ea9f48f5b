// node validate.js FILE prints the errors and warnings of the Khronos validator, and fails if there are any.
const bytes = new Uint8Array(require("fs").readFileSync(process.argv[2]));
require("gltf-validator").validateBytes(bytes, { maxIssues: 0 }).then(({ issues, info }) => {
  const faults = issues.messages.filter((message) => message.severity <= 1);
  for (const fault of faults.slice(0, 20)) console.log(fault.code, fault.pointer, fault.message);
  console.log(`${issues.numErrors} errors, ${issues.numWarnings} warnings, ${info.animationCount} animations`);
  process.exitCode = faults.length > 0 ? 1 : 0;
});
