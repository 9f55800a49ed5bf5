package job

import (
	"context"

	"spreadlab/core/read"
)

func init() { expose("join", (*Session).Join) }

// Join reads a table of nodes, and returns its columns in node order. It leaves the network as it is.
func (s *Session) Join(ctx context.Context, request LoadRequest) (*read.NodeTable, error) {
	return read.Nodes(ctx, request.Data, s.Network, request.Options)
}
