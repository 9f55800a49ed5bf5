// Package project saves a network with the work done on it, and opens it again.
//
// A file is a line with the signature and version, a line of JSON (header), little-endian
// arrays (the rows' two ends as int32; their weights, then each score, as float64), and
// a CRC-32 of all that.
package project

import (
	"encoding/json"

	"spreadlab/core/graph"
)

// Version is the format that Save writes. Open must keep reading every earlier one.
const Version = 1

const signature = "spreadlab-project "

// Project is what a file holds.
type Project struct {
	Network *graph.Network
	Scores  []Score
	// Settings belong to the caller, and are kept as they are.
	Settings json.RawMessage
}

// Score is a user's own ranking of the nodes. NaN is a missing value.
type Score struct {
	Name        string    `json:"name"`
	LowIsBetter bool      `json:"lowIsBetter"`
	Values      []float64 `json:"values,omitempty"`
}

type header struct {
	Nodes      []string          `json:"nodes"`
	Attributes []graph.Attribute `json:"attributes"`
	Rows       int               `json:"rows"`
	Directed   bool              `json:"directed"`
	Weighted   bool              `json:"weighted"`
	Scores     []Score           `json:"scores"`
	Settings   json.RawMessage   `json:"settings"`
}
