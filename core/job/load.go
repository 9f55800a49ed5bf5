package job

import (
	"context"

	"spreadlab/core/read"
)

func init() { expose("load", (*Session).Load) }

// LoadRequest is a file and how to read it.
type LoadRequest struct {
	Data []byte `json:"data"`
	read.Options
}

// Load reads a network file. It leaves the session's own network as it is.
func (*Session) Load(ctx context.Context, request LoadRequest) (*Snapshot, error) {
	network, report, err := read.Network(ctx, request.Data, request.Options)
	if err != nil {
		return nil, err
	}
	return snapshotOf(network, report), nil
}
