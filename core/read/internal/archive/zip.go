// Package archive lists the files in a zip or tar archive that is in memory. The standard
// library's readers, against which it is tested, would add a tenth to the engine's download.
package archive

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"strings"
)

// File is a regular file in an archive.
type File struct {
	Name string
	// Data is the file as it is stored, and Size its declared length once unpacked.
	Data []byte
	Size uint64
	// The rest is set only in a zip file.
	Method    int
	Encrypted bool
	Checksum  uint32
}

// The methods of a zip file that can be unpacked.
const (
	Stored   = 0
	Deflated = 8
)

// The faults of an archive.
var (
	ErrCutShort = errors.New("the archive is cut short")
	ErrDamaged  = errors.New("its list of files is damaged")
	ErrTooMany  = errors.New("the archive has too many files")
)

// The signatures and fixed lengths of the records in a zip file (PKWARE's APPNOTE, section 4.3).
const (
	localMark, localLength = "PK\x03\x04", 30
	entryMark, entryLength = "PK\x01\x02", 46
	endMark, endLength     = "PK\x05\x06", 22
	end64Mark, end64Length = "PK\x06\x06", 56
	// inZip64 stands for a number that is given in 64 bits elsewhere.
	inZip64 = 0xffffffff
)

var le = binary.LittleEndian

// record returns data from the given offset on, if a record of that kind is there.
func record(data []byte, offset uint64, mark string, length int) ([]byte, bool) {
	if offset > uint64(len(data)) || len(data[offset:]) < length {
		return nil, false
	}
	return data[offset:], string(data[offset:offset+4]) == mark
}

// Zip lists a zip file of at most the given number of entries.
func Zip(data []byte, most int) ([]File, error) {
	tail := max(0, len(data)-endLength-1<<16)
	at := tail + bytes.LastIndex(data[tail:], []byte(endMark))
	end, found := record(data, uint64(at), endMark, endLength)
	if !found {
		return nil, ErrCutShort
	}
	entries, offset := uint64(le.Uint16(end[10:])), uint64(le.Uint32(end[16:]))
	if locator, found := record(data, uint64(at-20), "PK\x06\x07", 20); found {
		if end, found = record(data, le.Uint64(locator[8:]), end64Mark, end64Length); found {
			entries, offset = le.Uint64(end[32:]), le.Uint64(end[48:])
		}
	}
	if entries > uint64(most) {
		return nil, ErrTooMany
	}
	var files []File
	for range entries {
		file, length, ok := zipEntry(data, offset)
		if !ok {
			return nil, ErrDamaged
		}
		if offset += uint64(length); !strings.HasSuffix(file.Name, "/") {
			files = append(files, file)
		}
	}
	return files, nil
}

// zipEntry reads an entry of the central directory, and returns its length.
func zipEntry(data []byte, offset uint64) (file File, length int, ok bool) {
	entry, ok := record(data, offset, entryMark, entryLength)
	if !ok {
		return file, 0, false
	}
	nameEnd := entryLength + int(le.Uint16(entry[28:]))
	extraEnd := nameEnd + int(le.Uint16(entry[30:]))
	if length = extraEnd + int(le.Uint16(entry[32:])); length > len(entry) {
		return file, 0, false
	}
	size, packed, start := uint64(le.Uint32(entry[24:])), uint64(le.Uint32(entry[20:])), uint64(le.Uint32(entry[42:]))
	wide := zip64Numbers(entry[nameEnd:extraEnd])
	for _, number := range []*uint64{&size, &packed, &start} {
		if *number == inZip64 && len(wide) >= 8 {
			*number, wide = le.Uint64(wide), wide[8:]
		}
	}
	local, ok := record(data, start, localMark, localLength)
	if !ok {
		return file, 0, false
	}
	first := localLength + int(le.Uint16(local[26:])) + int(le.Uint16(local[28:]))
	if first > len(local) || packed > uint64(len(local)-first) {
		return file, 0, false
	}
	return File{
		Name: strings.ReplaceAll(string(entry[entryLength:nameEnd]), `\`, "/"), Data: local[first:][:packed], Size: size,
		Method: int(le.Uint16(entry[10:])), Encrypted: entry[8]&1 != 0, Checksum: le.Uint32(entry[16:]),
	}, length, true
}

func zip64Numbers(extra []byte) []byte {
	for len(extra) >= 4 {
		end := min(4+int(le.Uint16(extra[2:])), len(extra))
		if le.Uint16(extra) == 1 {
			return extra[4:end]
		}
		extra = extra[end:]
	}
	return nil
}

// Store returns a zip file of the names and data of files, without compression. It must stay under 4 GiB.
func Store(files []File) []byte {
	var out, directory []byte
	for _, file := range files {
		// From the version needed to the length of the extra field, both records are alike.
		shared := make([]byte, 26)
		shared[0] = 20
		le.PutUint32(shared[10:], crc32.ChecksumIEEE(file.Data))
		le.PutUint32(shared[14:], uint32(len(file.Data)))
		le.PutUint32(shared[18:], uint32(len(file.Data)))
		le.PutUint16(shared[22:], uint16(len(file.Name)))

		entry := make([]byte, entryLength)
		copy(entry, entryMark)
		copy(entry[6:], shared)
		le.PutUint32(entry[42:], uint32(len(out)))
		directory = append(append(directory, entry...), file.Name...)
		out = append(append(out, localMark+string(shared)+file.Name...), file.Data...)
	}
	end := make([]byte, endLength)
	copy(end, endMark)
	le.PutUint16(end[8:], uint16(len(files)))
	le.PutUint16(end[10:], uint16(len(files)))
	le.PutUint32(end[12:], uint32(len(directory)))
	le.PutUint32(end[16:], uint32(len(out)))
	return append(append(out, directory...), end...)
}
