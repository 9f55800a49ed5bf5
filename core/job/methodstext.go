package job

import (
	"context"

	"spreadlab/core/fault"
	"spreadlab/core/table"
)

func init() { expose("methods", (*Session).MethodsParagraph) }

// MethodsRequest is a comparison, and "text" (the default) or "latex".
type MethodsRequest struct {
	CompareRequest
	Format string `json:"format"`
}

// MethodsParagraph states the settings and sources of a comparison.
func (s *Session) MethodsParagraph(ctx context.Context, request MethodsRequest) (string, error) {
	if f := request.Format; f != "" && f != "text" && f != "latex" {
		return "", fault.New(fault.Option, `The format must be "text" or "latex", not %q.`, f)
	}
	lab, _, err := s.lab(ctx, request.CompareRequest)
	if err != nil {
		return "", err
	}
	if request.Format == "latex" {
		return table.EscapeLaTeX(lab.Methods()), nil
	}
	return lab.Methods(), nil
}
