package read

import "context"

// Sheet is one sheet of a workbook, with every cell as text.
type Sheet struct {
	Name string     `json:"name"`
	Rows [][]string `json:"rows"`
}

type workbooksKey struct{}

// WithWorkbooks lets reading under ctx open Excel workbooks, by calling unpack.
func WithWorkbooks(ctx context.Context, unpack func(ctx context.Context, data []byte) ([]Sheet, error)) context.Context {
	return context.WithValue(ctx, workbooksKey{}, unpack)
}
