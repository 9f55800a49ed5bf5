package graph

import "spreadlab/core/fault"

// CheckAttributes returns an option fault unless every attribute has one value a node.
func CheckAttributes(attributes []Attribute, nodes int) error {
	for _, a := range attributes {
		if len(a.Values) != nodes {
			return fault.New(fault.Option, "The attribute %q has %d values for %d nodes.", a.Name, len(a.Values), nodes)
		}
	}
	return nil
}
