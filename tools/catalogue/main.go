// Command catalogue prints the catalogue of measures as JSON, for the build to bake into the library.
package main

import (
	"encoding/json"
	"log"
	"os"

	"spreadlab/core/measure"
)

func main() {
	if err := json.NewEncoder(os.Stdout).Encode(measure.Catalogue()); err != nil {
		log.Fatal(err)
	}
}
