// Package core holds no code of its own. Its subpackages are Spreadlab's engine: plain Go, with no
// files, network or clock.
//
// Most programs need only two of them. Package read turns the bytes of a file into a network, and
// package job answers requests about it with the same defaults, checks and numbers as the site.
// Beneath job, each algorithm is a function of a [spreadlab/core/graph.Graph]: see measure, spread,
// evaluate and choose. Work runs on all cores, and stops when its context is cancelled.
package core
