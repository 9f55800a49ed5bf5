module spreadlab

go 1.26.0

ignore (
	./dist
	node_modules
)

require (
	golang.org/x/text v0.44.0
	pgregory.net/rapid v1.3.0
)
