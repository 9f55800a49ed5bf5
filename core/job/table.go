package job

import (
	"cmp"
	"context"

	"spreadlab/core/table"
)

func init() { expose("table", (*Session).Table) }

// TableRequest is a table and its format, which defaults to CSV.
type TableRequest struct {
	table.Table
	Format table.Format `json:"format"`
}

// Table writes a table as UTF-8.
func (*Session) Table(ctx context.Context, request TableRequest) ([]byte, error) {
	return request.Write(ctx, cmp.Or(request.Format, table.CSV))
}
