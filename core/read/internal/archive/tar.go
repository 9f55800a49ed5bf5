package archive

import (
	"strconv"
	"strings"
)

const block = 512

// IsTar reports whether data starts with a POSIX or GNU tar header.
func IsTar(data []byte) bool {
	return len(data) >= 265 && (string(data[257:263]) == "ustar\x00" || string(data[257:265]) == "ustar  \x00")
}

// Tar lists a tar file of at most the given number of files.
func Tar(data []byte, most int) ([]File, error) {
	var files []File
	longName := ""
	for {
		// An archive ends with blocks of zeros, so one that just stops may have lost whole files.
		if len(data) < block {
			return nil, ErrCutShort
		}
		header := string(data[:block])
		if strings.Trim(header, "\x00") == "" {
			return files, nil
		}
		size, sized := octal(header[124:136])
		if sum, summed := octal(header[148:156]); !sized || !summed || sum != checksum(header) {
			return nil, ErrDamaged
		}
		data = data[block:]
		stored := (size + block - 1) / block * block
		if stored > uint64(len(data)) {
			return nil, ErrCutShort
		}
		content := data[:size]
		data = data[stored:]

		name := untilZero(header[:100])
		if prefix := untilZero(header[345:500]); prefix != "" && header[262] == 0 {
			name = prefix + "/" + name
		}
		if longName != "" {
			name, longName = longName, ""
		}
		switch header[156] {
		case 'L':
			longName = untilZero(string(content))
		case 'x':
			_, path, _ := strings.Cut(string(content), " path=")
			longName, _, _ = strings.Cut(path, "\n")
		case '0', 0:
			if len(files) == most {
				return nil, ErrTooMany
			}
			files = append(files, File{Name: name, Data: content, Size: size})
		}
	}
}

func octal(field string) (uint64, bool) {
	value, err := strconv.ParseUint(strings.Trim(field, " \x00"), 8, 64)
	return value, err == nil
}

// checksum adds up a header, with spaces in place of the sum itself.
func checksum(header string) (sum uint64) {
	for _, c := range []byte(header[:148] + "        " + header[156:]) {
		sum += uint64(c)
	}
	return sum
}

func untilZero(field string) string {
	text, _, _ := strings.Cut(field, "\x00")
	return text
}
