import { answer, at, staff } from "./client";

/** A file goes as it is, and its name in the query. */
export const sending = (file: File) => ({
  body: "",
  bodySerializer: () => file,
  headers: { "Content-Type": "application/octet-stream" },
});
export const naming = (file: File) => ({ query: { name: file.name.slice(-255) } });

export const listDocuments = (id: string) =>
  answer(staff.GET("/v1/decisions/{decision_id}/documents", { params: at(id) }));

export const addDocument = (id: string, file: File) =>
  answer(
    staff.POST("/v1/decisions/{decision_id}/documents", {
      params: { ...at(id), ...naming(file) },
      ...sending(file),
    }),
  );

// The server lets only a few requests wait for a reader, so a page asks for one file at a time.
let turn: Promise<unknown> = Promise.resolve();

export function getReading(decision_id: string, document_id: string, quotes: boolean) {
  const reading = turn.then(() =>
    answer(
      staff.GET("/v1/decisions/{decision_id}/documents/{document_id}/reading", {
        params: { path: { decision_id, document_id }, query: { quotes } },
      }),
    ),
  );
  turn = reading.catch(() => null);
  return reading;
}

export const getPage = (decision_id: string, document_id: string, page: number) =>
  answer(
    staff.GET("/v1/decisions/{decision_id}/documents/{document_id}/pages/{page}", {
      params: { path: { decision_id, document_id, page } },
      parseAs: "blob",
    }),
  ).then((png) => createImageBitmap(png));

export const decideWithDocuments = (id: string) =>
  answer(staff.POST("/v1/decisions/{decision_id}/redecide", { params: at(id) }));

export const readApplication = (file: File) =>
  answer(staff.POST("/v1/applications/read", { params: naming(file), ...sending(file) }));
