// Package units gives in SI the other units that people and files use.
package units

// Inch is in metres.
const Inch = 0.0254
