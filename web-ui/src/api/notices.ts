import { answer, at, staff } from "./client";
import type { Api, Query } from "./types";

export type LetterQuery = Query<"/v1/decisions/{decision_id}/notice">;

export const listDeadlines = (query: Query<"/v1/notices">) =>
  answer(staff.GET("/v1/notices", { params: { query } }));

export const getNoticesOwed = (id: string) =>
  answer(staff.GET("/v1/decisions/{decision_id}/notices", { params: at(id) }));

export const getLetter = (id: string, query: LetterQuery) =>
  answer(
    staff.GET("/v1/decisions/{decision_id}/notice", {
      params: { ...at(id), query: { ...query, format: "json" } },
    }),
  ) as Promise<Api["Letter"]>;

export const getLetterFile = (id: string, query: LetterQuery) =>
  answer(staff.GET("/v1/decisions/{decision_id}/notice", { params: { ...at(id), query }, parseAs: "blob" }));

export const getEvents = (id: string) =>
  answer(staff.GET("/v1/decisions/{decision_id}/events", { params: at(id) }));

export const recordEvent = (id: string, body: Api["EventRequest"]) =>
  answer(staff.POST("/v1/decisions/{decision_id}/events", { params: at(id), body }));

export const getEvidence = (id: string, restricted: boolean) =>
  answer(
    staff.GET("/v1/decisions/{decision_id}/evidence", {
      params: { ...at(id), query: { restricted } },
      parseAs: "blob",
    }),
  );
