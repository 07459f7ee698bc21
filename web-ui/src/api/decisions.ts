import { answer, at, staff } from "./client";
import type { Api, Query } from "./types";

export const decide = (body: Api["NewDecision"], key: string) =>
  answer(staff.POST("/v1/decisions", { body, params: { header: { "Idempotency-Key": key } } }));

export const listDecisions = (query: Query<"/v1/decisions">) =>
  answer(staff.GET("/v1/decisions", { params: { query } }));

export const getDecision = (id: string) =>
  answer(staff.GET("/v1/decisions/{decision_id}", { params: at(id) }));

export const getGraph = (id: string, role: Api["StaffRole"]) =>
  answer(staff.GET("/v1/decisions/{decision_id}/graph", { params: { ...at(id), query: { role } } }));

export const getApplication = (id: string) =>
  answer(staff.GET("/v1/decisions/{decision_id}/application", { params: at(id) }));

export const getPassage = (decision_id: string, speaker: Api["Speaker"]) =>
  answer(
    staff.GET("/v1/decisions/{decision_id}/passages/{speaker}", {
      params: { path: { decision_id, speaker } },
    }),
  );

export const getCard = (id: string) =>
  answer(staff.GET("/v1/decisions/{decision_id}/card", { params: at(id) }));

export const recheck = (id: string, body: Api["RecheckRequest"]) =>
  answer(staff.POST("/v1/decisions/{decision_id}/recheck", { params: at(id), body }));

export const createLink = (id: string, body: Api["LinkRequest"]) =>
  answer(staff.POST("/v1/decisions/{decision_id}/links", { params: at(id), body }));

export const revokeLinks = (id: string) =>
  answer(staff.DELETE("/v1/decisions/{decision_id}/links", { params: at(id) }));

export const getReasonCodes = (id: string) =>
  answer(staff.GET("/v1/decisions/{decision_id}/reason-codes", { params: at(id) }));

export const override = (id: string, body: Api["OverrideRequest"]) =>
  answer(staff.POST("/v1/decisions/{decision_id}/override", { params: at(id), body }));

export const settleRuling = (decision_id: string, ruling_id: string, body: Api["SecondRequest"]) =>
  answer(
    staff.POST("/v1/decisions/{decision_id}/rulings/{ruling_id}", {
      params: { path: { decision_id, ruling_id } },
      body,
    }),
  );
