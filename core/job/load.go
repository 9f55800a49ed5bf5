package job

import (
	"context"

	"spreadlab/core/fault"
	"spreadlab/core/project"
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
	if project.Is(request.Data) {
		return nil, fault.New(fault.Unreadable, "This is a Spreadlab project, not a network file. Open it with openProject.")
	}
	network, report, err := read.Network(ctx, request.Data, request.Options)
	if err != nil {
		return nil, err
	}
	return snapshotOf(network, report), nil
}
