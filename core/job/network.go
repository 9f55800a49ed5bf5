package job

import (
	"context"

	"spreadlab/core/graph"
)

func init() { expose("largestComponent", (*Session).LargestComponent) }

// Snapshot is a whole network as plain data, for a host to keep or to give to another worker.
type Snapshot struct {
	Graph      *graph.Graph      `json:"graph"`
	Nodes      []string          `json:"nodes"`
	Attributes []graph.Attribute `json:"attributes"`
	// Report says how a file was read.
	Report any `json:"report,omitempty"`
	// Origin gives each node's number in the network that this one was made from.
	Origin []int32 `json:"origin,omitempty"`
	// Saved is the rest of a project file.
	Saved any `json:"saved,omitempty"`
}

func snapshotOf(network *graph.Network, report any) *Snapshot {
	return &Snapshot{Graph: network.Graph, Nodes: network.Names, Attributes: network.Attributes, Report: report}
}

// Network returns the network of the snapshot.
func (s *Snapshot) Network() *graph.Network {
	return &graph.Network{Graph: s.Graph, Names: s.Nodes, Attributes: s.Attributes}
}

// LargestComponent returns the largest connected part of the network.
func (s *Session) LargestComponent(context.Context, struct{}) (*Snapshot, error) {
	components := s.Network.Components()
	members := components.Members(components.Largest)
	snapshot := snapshotOf(s.Network.Subnetwork(members), nil)
	snapshot.Origin = members
	return snapshot, nil
}
