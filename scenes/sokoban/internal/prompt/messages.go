package prompt

import (
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/sokoban/download"
	"example.com/recreo/levels"
)

var fileRefusals = [...]lang.Message{
	levels.NoLevels:            msg.LibraryFileNoLevels,
	levels.WebPage:             msg.LibraryFileWebPage,
	levels.BrokenXML:           msg.LibraryFileBrokenXML,
	levels.FileTooLarge:        msg.LibraryFileTooLarge,
	levels.TooManyLevels:       msg.LibraryFileTooManyLevels,
	levels.TooManyLines:        msg.LibraryFileTooManyLines,
	levels.TooManyCells:        msg.LibraryFileTooManyCells,
	levels.BoardTooLarge:       msg.LibraryFileBoardTooLarge,
	levels.NestedTooDeep:       msg.LibraryFileNestedTooDeep,
	levels.UnknownSymbols:      msg.LibraryFileUnknownSymbols,
	levels.UnsupportedDocument: msg.LibraryFileDocument,
	levels.BadArchive:          msg.LibraryFileBadArchive,
	levels.UnknownEncoding:     msg.LibraryFileUnknownEncoding,
}

// A BadFile is explained by the refusal behind it.
var downloadFailures = [...]lang.Message{
	download.BadURL:         msg.LibraryDownloadBadURL,
	download.Offline:        msg.LibraryDownloadOffline,
	download.TimedOut:       msg.LibraryDownloadTimedOut,
	download.NotFound:       msg.LibraryDownloadNotFound,
	download.Refused:        msg.LibraryDownloadRefused,
	download.CutShort:       msg.LibraryDownloadCutShort,
	download.TooLarge:       msg.LibraryDownloadTooLarge,
	download.WebPage:        msg.LibraryDownloadWebPage,
	download.CrossOrigin:    msg.LibraryDownloadCrossOrigin,
	download.NoLevels:       msg.LibraryDownloadNoLevels,
	download.BadCatalogue:   msg.LibraryDownloadBadCatalogue,
	download.NewerCatalogue: msg.LibraryDownloadNewerCatalogue,
	download.StorageFull:    msg.LibraryStorageFull,
	download.StorageBlocked: msg.LibraryStorageBlocked,
	download.RedirectLoop:   msg.LibraryDownloadRedirectLoop,
}
