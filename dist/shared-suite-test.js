// src/suite/test.ts
var positionOf = ({ file, line }) => `${file}:${line}`;
var onceEach = (steps) => [
  ...new Map(steps.map((step) => [positionOf(step), step])).values()
];

export {
  positionOf,
  onceEach
};
