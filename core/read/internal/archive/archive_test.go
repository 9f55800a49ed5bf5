package archive_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"hash/crc32"
	"io"
	"strings"
	"testing"

	"spreadlab/core/read/internal/archive"
)

var files = []archive.File{
	{Name: "a.csv", Data: []byte(strings.Repeat("a,b\n", 300))},
	{Name: "dir/empty", Data: []byte{}},
	{Name: strings.Repeat("long/", 25) + "b.txt", Data: []byte("1 2")},
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func standardZip(method uint16) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	must(w.Create("dir/"))
	for _, f := range files {
		must(must(w.CreateHeader(&zip.FileHeader{Name: f.Name, Method: method, Comment: "note"})).Write(f.Data))
	}
	must(0, w.SetComment("an archive"))
	must(0, w.Close())
	return out.Bytes()
}

func standardTar(format tar.Format) []byte {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	must(0, w.WriteHeader(&tar.Header{Name: "dir/", Typeflag: tar.TypeDir, Format: format}))
	for _, f := range files {
		must(0, w.WriteHeader(&tar.Header{Name: f.Name, Size: int64(len(f.Data)), Format: format}))
		must(w.Write(f.Data))
	}
	must(0, w.Close())
	return out.Bytes()
}

func checkFiles(t *testing.T, got []archive.File) {
	t.Helper()
	if len(got) != len(files) {
		t.Fatalf("got %d files", len(got))
	}
	for i, f := range got {
		if f.Method == archive.Deflated {
			f.Data = must(io.ReadAll(flate.NewReader(bytes.NewReader(f.Data))))
		}
		if f.Name != files[i].Name || !bytes.Equal(f.Data, files[i].Data) || f.Size != uint64(len(f.Data)) ||
			f.Checksum != 0 && f.Checksum != crc32.ChecksumIEEE(f.Data) {
			t.Errorf("file %d is %+v", i, f)
		}
	}
}

func TestReadsWhatTheStandardLibraryWrites(t *testing.T) {
	for _, method := range []uint16{zip.Store, zip.Deflate} {
		checkFiles(t, must(archive.Zip(standardZip(method), 10)))
	}
	for _, format := range []tar.Format{tar.FormatUSTAR, tar.FormatPAX, tar.FormatGNU} {
		if !archive.IsTar(standardTar(format)) {
			t.Errorf("%v is not seen to be tar", format)
		}
		checkFiles(t, must(archive.Tar(standardTar(format), 10)))
	}
}

func TestZip64Sizes(t *testing.T) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	must(must(w.CreateRaw(&zip.FileHeader{Name: "big", Method: zip.Deflate, CompressedSize64: 2, UncompressedSize64: 5 << 30})).Write([]byte("ab")))
	must(0, w.Close())
	if got := must(archive.Zip(out.Bytes(), 10)); got[0].Size != 5<<30 || string(got[0].Data) != "ab" {
		t.Errorf("got %+v", got)
	}
}

func TestTheStandardLibraryReadsWhatIsStored(t *testing.T) {
	data := archive.Store(files)
	var got []archive.File
	for _, f := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
		got = append(got, archive.File{Name: f.Name, Data: must(io.ReadAll(must(f.Open()))), Size: f.UncompressedSize64})
	}
	checkFiles(t, got)
}

func TestCutAndCrowdedArchivesAreRefused(t *testing.T) {
	zipped, tarred := standardZip(zip.Deflate), standardTar(tar.FormatPAX)
	for n := range len(zipped) - len("an archive") {
		if _, err := archive.Zip(zipped[:n], 10); err == nil {
			t.Fatalf("a zip file cut to %d bytes was read", n)
		}
	}
	for n := range len(tarred) - 512 {
		if _, err := archive.Tar(tarred[:n], 10); !errors.Is(err, archive.ErrCutShort) {
			t.Fatalf("a tar file cut to %d bytes gave %v", n, err)
		}
	}
	_, errZip := archive.Zip(zipped, 2)
	_, errTar := archive.Tar(tarred, 2)
	if !errors.Is(errZip, archive.ErrTooMany) || !errors.Is(errTar, archive.ErrTooMany) {
		t.Errorf("got %v and %v", errZip, errTar)
	}
}
