package read

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"spreadlab/core/shard"
)

// open takes the layers off a file, then parses the text inside.
func (r *reader) open(name string, data []byte, layers int) error {
	r.name = strings.ToLower(path.Base(name))
	starts := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	switch {
	case len(data) > MaxBytes:
		return pastLimit(0, "The file is larger than 1 GiB, which is the limit.")
	case layers > maxLayers:
		return pastLimit(0, "The file is packed more than %d times over, which is the limit.", maxLayers)
	case starts("\x1f\x8b"):
		return r.openStream("gzip", data, layers)
	case starts("BZh") && len(data) > 4 && (data[4] == 0x17 || bytes.HasPrefix(data[4:], []byte("1AY&SY"))):
		return r.openStream("bzip2", data, layers)
	case starts("PK\x03\x04"), starts("PK\x05\x06"):
		return r.openZip(data, layers)
	case len(data) > 263 && string(data[257:262]) == "ustar" && bytes.IndexByte(data[:257], 0) >= 0:
		return r.openTar(data, layers)
	}
	if err := r.decode(data); err != nil {
		return err
	}
	return r.parse(r)
}

func damaged(kind string, err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return unreadable(0, "The %s file is cut short. Download or copy it again.", kind)
	}
	return unreadable(0, "The %s file is damaged or cut short (%v). Download or copy it again.", kind, err)
}

func (r *reader) openStream(kind string, data []byte, layers int) error {
	packed := bytes.NewReader(data)
	stream, expected := bzip2.NewReader(packed), uint64(0)
	if kind == "gzip" {
		var err error
		if stream, err = gzip.NewReader(packed); err != nil {
			return damaged(kind, err)
		}
		// The size at the end is only a hint: a file that is cut short has other bytes there.
		expected = min(uint64(binary.LittleEndian.Uint32(data[len(data)-4:])), 20*uint64(len(data)), MaxBytes)
	}
	inner, err := r.drain(kind, stream, expected, func() uint64 { return uint64(len(data) - packed.Len()) })
	if err != nil {
		return err
	}
	return r.open(strings.TrimSuffix(strings.TrimSuffix(r.name, ".gz"), ".bz2"), inner, layers+1)
}

// drain reads a stream to its end, and stops as soon as it outgrows the packed bytes used so far.
func (r *reader) drain(kind string, stream io.Reader, expected uint64, used func() uint64) ([]byte, error) {
	out := bytes.NewBuffer(make([]byte, 0, expected+2*bytes.MinRead))
	for {
		_, err := io.CopyN(out, stream, 4*checkpointBytes)
		if err := r.budget.allow(uint64(out.Len()), used()); err != nil {
			return nil, err
		}
		switch {
		case err == io.EOF:
			r.budget.unpacked += out.Len()
			return out.Bytes(), nil
		case err != nil:
			return nil, damaged(kind, err)
		}
		if err := shard.Checkpoint(r.ctx, 0); err != nil {
			return nil, err
		}
	}
}

func (r *reader) openZip(data []byte, layers int) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return damaged("zip", err)
	}
	has := func(name string) bool {
		return slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == name })
	}
	switch {
	case len(archive.File) > maxParts:
		return tooManyParts()
	case has("xl/workbook.xml"):
		return r.openWorkbook(archive)
	case has("[Content_Types].xml"), has("mimetype") && has("content.xml"), has("Index/Document.iwa"):
		return unreadable(0, "This is an office document of a kind that cannot be read. Save its table as CSV or as an .xlsx workbook.")
	}
	var members []part
	for _, file := range archive.File {
		if file.Mode().IsRegular() {
			members = append(members, part{file.Name, file.UncompressedSize64, func(r *reader) error {
				inner, err := r.unzip(file)
				if err != nil {
					return err
				}
				return r.open(file.Name, inner, layers+1)
			}})
		}
	}
	return r.openMember(members)
}

func (r *reader) unzip(file *zip.File) ([]byte, error) {
	if err := r.budget.allow(file.UncompressedSize64, file.CompressedSize64); err != nil {
		return nil, err
	}
	if file.Flags&1 != 0 {
		return nil, unreadable(0, "The zip file is protected by a password. Unpack it first.")
	}
	stream, err := file.Open()
	if err != nil {
		return nil, damaged("zip", err)
	}
	defer stream.Close()
	return r.drain("zip", stream, file.UncompressedSize64, func() uint64 { return file.CompressedSize64 })
}

func (r *reader) openTar(data []byte, layers int) error {
	source := bytes.NewReader(data)
	archive := tar.NewReader(source)
	var members []part
	for {
		header, err := archive.Next()
		switch {
		case err == io.EOF:
			return r.openMember(members)
		case err != nil && !errors.Is(err, tar.ErrInsecurePath):
			return damaged("tar", err)
		case header.Typeflag != tar.TypeReg:
			continue
		case header.Size > int64(source.Len()):
			return damaged("tar", io.ErrUnexpectedEOF)
		case len(members) == maxParts:
			return tooManyParts()
		}
		inner := data[len(data)-source.Len():][:header.Size]
		members = append(members, part{header.Name, uint64(header.Size), func(r *reader) error {
			return r.open(header.Name, inner, layers+1)
		}})
	}
}

func tooManyParts() error {
	return pastLimit(0, "The archive holds more than %d files, which is the limit.", maxParts)
}
