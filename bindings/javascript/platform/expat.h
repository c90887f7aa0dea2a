/* As much of expat as the library's reader calls. xml.ts has it, for one parser at a time.
 */
#ifndef JAVASCRIPT_PLATFORM_EXPAT_H
#define JAVASCRIPT_PLATFORM_EXPAT_H

#include <stdbool.h>

#define XMLCALL
#define XML_FALSE false

typedef struct XML_ParserStruct *XML_Parser;
enum XML_Error { XML_ERROR_NONE, XML_ERROR_NO_MEMORY, XML_ERROR_SYNTAX };

XML_Parser XML_ParserCreate(const char *encoding); /* which must be UTF-8 */
void XML_ParserFree(XML_Parser parser);

void XML_SetUserData(XML_Parser parser, void *user);
void XML_SetElementHandler(XML_Parser parser,
                           void (*start)(void *user, const char *name, const char **attributes),
                           void (*end)(void *user, const char *name));

/* The handler gets NULL for the three texts. */
void XML_SetStartDoctypeDeclHandler(XML_Parser parser,
                                    void (*start)(void *user, const char *name,
                                                  const char *system_id, const char *public_id,
                                                  int has_declarations));

bool XML_Parse(XML_Parser parser, const char *text, int size, int is_last);
void XML_StopParser(XML_Parser parser, bool resumable);

unsigned long XML_GetCurrentLineNumber(XML_Parser parser);
enum XML_Error XML_GetErrorCode(XML_Parser parser);
const char *XML_ErrorString(enum XML_Error code);

#endif
