package job

import "context"

// Method is a Session method with its types hidden, for callers that hold only its name.
type Method struct {
	// NewRequest returns a pointer to decode the options into.
	NewRequest func() any
	// Run takes that pointer.
	Run func(s *Session, ctx context.Context, request any) (any, error)
}

// Methods lists what the JS library can call, by name.
var Methods = map[string]Method{}

// expose adds a method to Methods. Call it from init, beside the method.
func expose[Q, R any](name string, run func(s *Session, ctx context.Context, request Q) (R, error)) {
	Methods[name] = Method{
		NewRequest: func() any { return new(Q) },
		Run: func(s *Session, ctx context.Context, request any) (any, error) {
			return run(s, ctx, *request.(*Q))
		},
	}
}
