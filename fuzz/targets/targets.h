// The built-in fuzz targets. All are in one program, and main.cc picks one by its name.
#pragma once

#include "chess/harness/subject.h"

namespace crosscheck {

// Builds valid cases from the bytes, and holds every back end against the reference.
void FuzzSolvers(const Subject& subject, std::string_view bytes);

// Takes the text as contest input, and holds the readers, the validator and the fast paths against
// each other.
void FuzzInputText(const Subject& subject, std::string_view text);

// Holds the output checker against a plain model. The first line is a problem and a position, and
// the rest is what a submission printed.
void FuzzOutput(std::string_view text);

// What can be read as a corpus file must survive being written and read again.
void FuzzCorpus(std::string_view text);

// Holds format inference to its promises on any text. Examples are separated by a form feed.
// What follows the last NUL seeds the inputs that are made in their format.
void FuzzInference(std::string_view bytes);
std::string WithAnotherSeed(std::string_view bytes, Choices& choices);

// A format that is read from a file, or from a statement, must read back once it is printed, and
// must accept the samples and what is made in it.
void FuzzInputFormat(std::string_view text);
void FuzzStatement(std::string_view text);

// A checktestdata script, a form feed and an input. The verdict must be the same when the script
// stands within a loop and a test that change nothing.
void FuzzChecktestdata(std::string_view bytes);

// A valid text for each reader's target.
std::string ValidInputText(const Subject& subject, Choices& choices);
std::string ValidOutput(Choices& choices);
std::string ValidCorpus(Choices& choices);
std::string ValidScriptAndInput(Choices& choices);

}  // namespace crosscheck
