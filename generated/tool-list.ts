// Generated from specs/current by "npm run gen". Do not edit.
import type { ToolName } from './tools.ts';

export type JsonSchema = {
  type?: 'string' | 'integer' | 'number' | 'boolean' | 'null' | 'array' | 'object';
  description?: string;
  default?: unknown;
  enum?: string[];
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  items?: JsonSchema;
  minItems?: number;
  maxItems?: number;
  anyOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: false | JsonSchema;
  $ref?: string;
  $defs?: Record<string, JsonSchema>;
};

type ObjectSchema = JsonSchema & { type: 'object'; properties: Record<string, JsonSchema>; required: string[] };

export type ListedTool = {
  name: ToolName;
  title: string;
  description: string;
  inputSchema: ObjectSchema;
  outputSchema: ObjectSchema;
  annotations: { readOnlyHint: boolean; destructiveHint: boolean; idempotentHint: boolean; openWorldHint: boolean };
};

export const toolList: ListedTool[] = [
  {
    "name": "research_question",
    "title": "質問から根拠条文を集める",
    "description": "法律の質問はまずこれ。根拠の項と、委任先・別表・定義・特例・経過措置・罰則を原文で返します。結論は出しません。見当の法令名を laws、条文にありそうな語を terms に添えてください。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "question": {
          "type": "string",
          "maxLength": 8000,
          "description": "質問文"
        },
        "laws": {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 0,
            "maxLength": 200
          },
          "minItems": 0,
          "maxItems": 10,
          "description": "法令名の見当"
        },
        "terms": {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 0,
            "maxLength": 100
          },
          "minItems": 0,
          "maxItems": 20,
          "description": "条文にありそうな語"
        },
        "law_name": {
          "type": "string",
          "maxLength": 300,
          "description": "起点の法令"
        },
        "article": {
          "anyOf": [
            {
              "type": "string",
              "maxLength": 100
            },
            {
              "type": "number"
            }
          ],
          "description": "起点の条"
        },
        "max_bytes": {
          "type": "integer",
          "minimum": 6000,
          "maximum": 36000,
          "default": 24000,
          "description": "応答の上限"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点。既定は今日"
        }
      },
      "required": [],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "weak": {
          "type": "boolean"
        },
        "note": {
          "type": "string"
        },
        "passages": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "role": {
                "type": "string",
                "enum": [
                  "governing",
                  "related",
                  "delegated",
                  "table",
                  "referenced",
                  "definition",
                  "override",
                  "transitional",
                  "penalty",
                  "upcoming"
                ]
              },
              "citation": {
                "type": "string"
              },
              "revision_date": {
                "type": "string"
              },
              "bears_on": {
                "type": "integer"
              },
              "route": {
                "type": "string",
                "enum": [
                  "describes",
                  "through_act",
                  "through_order",
                  "corporate"
                ]
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "text": {
                "type": "string"
              },
              "partial_table": {
                "type": "boolean"
              },
              "not_held": {
                "type": "array",
                "items": {
                  "type": "string"
                }
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "role",
              "citation",
              "text",
              "call"
            ]
          }
        },
        "other_candidates": {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        "left_out": {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        "more_left_out": {
          "type": "integer"
        },
        "meta": {
          "type": "object",
          "properties": {
            "law_id": {
              "type": "string"
            },
            "title": {
              "type": "string"
            },
            "law_num": {
              "type": "string"
            },
            "retrieved_at": {
              "type": "string"
            },
            "url": {
              "type": "string"
            },
            "at": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "revision_id": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "enforcement_date": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "source": {
              "type": "string",
              "enum": [
                "egov",
                "store"
              ]
            },
            "confirmed": {
              "type": "boolean"
            }
          },
          "required": [
            "law_id",
            "title",
            "law_num",
            "retrieved_at",
            "url",
            "at",
            "revision_id",
            "enforcement_date",
            "source",
            "confirmed"
          ]
        },
        "store_hint": {
          "type": "object",
          "properties": {
            "action": {
              "type": "string"
            },
            "reason": {
              "type": "string"
            },
            "example": {
              "type": "object"
            }
          },
          "required": [
            "action",
            "reason"
          ]
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        }
      },
      "required": [
        "notices",
        "note",
        "passages",
        "other_candidates",
        "left_out"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "search_law",
    "title": "法令を題名で探す",
    "description": "題名・略称・読み・法令番号で法令を探します。完全一致が先頭で、廃止は status に出ます。law_id は各ツールの law_name に渡せます。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "keyword": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "空白区切りで AND"
        },
        "law_type": {
          "type": "string",
          "enum": [
            "Constitution",
            "Act",
            "CabinetOrder",
            "ImperialOrder",
            "MinisterialOrdinance",
            "Rule"
          ],
          "description": "種別"
        },
        "law_types": {
          "type": "array",
          "items": {
            "type": "string",
            "enum": [
              "Constitution",
              "Act",
              "CabinetOrder",
              "ImperialOrder",
              "MinisterialOrdinance",
              "Rule"
            ]
          },
          "minItems": 1,
          "maxItems": 6,
          "description": "複数の種別"
        },
        "limit": {
          "type": "integer",
          "minimum": 1,
          "maximum": 50,
          "default": 10,
          "description": "件数"
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "default": 0,
          "description": "続きは next_offset"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点"
        }
      },
      "required": [
        "keyword"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "query": {
          "type": "object",
          "properties": {
            "keyword": {
              "type": "string"
            },
            "law_type": {
              "type": "string"
            },
            "law_types": {
              "type": "array",
              "items": {
                "type": "string"
              }
            },
            "at": {
              "type": "string"
            },
            "resolved": {
              "type": "string"
            }
          },
          "required": [
            "keyword"
          ]
        },
        "total_count": {
          "type": "integer"
        },
        "results": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "law_id": {
                "type": "string"
              },
              "title": {
                "type": "string"
              },
              "law_num": {
                "type": "string"
              },
              "law_type": {
                "type": "string"
              },
              "promulgation_date": {
                "type": "string"
              },
              "url": {
                "type": "string"
              },
              "status": {
                "type": "string",
                "enum": [
                  "in_force",
                  "not_yet_in_force",
                  "repealed"
                ]
              },
              "repeal_date": {
                "type": "string"
              },
              "current_title": {
                "type": "string"
              }
            },
            "required": [
              "law_id",
              "title",
              "law_num",
              "law_type",
              "url",
              "status"
            ]
          }
        },
        "next_offset": {
          "anyOf": [
            {
              "type": "integer"
            },
            {
              "type": "null"
            }
          ]
        },
        "hint": {
          "anyOf": [
            {
              "type": "string"
            },
            {
              "type": "null"
            }
          ]
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        },
        "suggestions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "law_id": {
                "type": "string"
              },
              "title": {
                "type": "string"
              },
              "law_num": {
                "type": "string"
              },
              "law_type": {
                "type": "string"
              },
              "status": {
                "type": "string",
                "enum": [
                  "in_force",
                  "not_yet_in_force",
                  "repealed"
                ]
              }
            },
            "required": [
              "law_id",
              "title",
              "law_num",
              "law_type",
              "status"
            ]
          }
        },
        "source": {
          "type": "string",
          "enum": [
            "egov",
            "store"
          ]
        },
        "retrieved_at": {
          "anyOf": [
            {
              "type": "string"
            },
            {
              "type": "null"
            }
          ]
        },
        "note": {
          "type": "string"
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        }
      },
      "required": [
        "query",
        "total_count",
        "results",
        "next_offset",
        "hint",
        "next_actions",
        "source",
        "retrieved_at"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "get_law",
    "title": "条文を読む",
    "description": "法令の条・項・号、別表、附則の条の本文を返します。特例・経過措置・未施行の改正は notices に出るので必ず読んでください。場所を省くと目次を返します。章や複数の条は get_law_range。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "law_name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "法令名・略称・番号・ID"
        },
        "article": {
          "anyOf": [
            {
              "type": "string",
              "maxLength": 100
            },
            {
              "type": "number"
            }
          ],
          "description": "条。30、57の2、30条2項1号、715条1項ただし書、前文"
        },
        "paragraph": {
          "type": "integer",
          "minimum": 1,
          "description": "項"
        },
        "item": {
          "anyOf": [
            {
              "type": "number"
            },
            {
              "type": "string",
              "maxLength": 100
            }
          ],
          "description": "号、別表の行。8、8の2。項が複数ある条では paragraph も必要"
        },
        "subitem": {
          "type": "string",
          "maxLength": 100,
          "description": "号の細分。イ、ロ(1)(i)"
        },
        "appendix": {
          "type": "string",
          "maxLength": 300,
          "description": "別表・様式の名前。別表第一の二"
        },
        "suppl_index": {
          "type": "integer",
          "minimum": 1,
          "description": "附則の番号（get_toc の index）。省くと本則"
        },
        "suppl": {
          "type": "string",
          "maxLength": 100,
          "description": "附則を改正法の法令番号か「制定時」で指す"
        },
        "format": {
          "type": "string",
          "enum": [
            "markdown",
            "json",
            "toc"
          ],
          "default": "markdown",
          "description": "json は e-Gov の構造、toc は目次"
        },
        "reading_aid": {
          "type": "boolean",
          "description": "括弧書きを注に移し、金額を算用数字にする（加工済み）"
        },
        "as_applied": {
          "type": "boolean",
          "description": "現に効く一般的な読み替えを当てはめ（加工済み）、対象や期間の限られた特例を時系列で添える"
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "description": "長い本文の続き"
        },
        "cursor": {
          "type": "string",
          "maxLength": 40,
          "description": "続き（next_actions の値）"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点。既定は今日"
        }
      },
      "required": [
        "law_name"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "format": {
          "type": "string",
          "enum": [
            "markdown",
            "json",
            "toc"
          ]
        },
        "markdown": {
          "type": "string"
        },
        "data": {
          "type": "object",
          "properties": {
            "article_num": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "paragraph_num": {
              "anyOf": [
                {
                  "type": "integer"
                },
                {
                  "type": "null"
                }
              ]
            },
            "item_num": {
              "anyOf": [
                {
                  "type": "number"
                },
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "suppl_index": {
              "anyOf": [
                {
                  "type": "integer"
                },
                {
                  "type": "null"
                }
              ]
            },
            "sentence": {
              "type": "string"
            },
            "continued": {
              "type": "integer"
            },
            "node": {
              "$ref": "#/$defs/get_law.Element"
            }
          },
          "required": [
            "article_num",
            "paragraph_num",
            "item_num",
            "suppl_index",
            "node"
          ]
        },
        "processed": {
          "type": "boolean"
        },
        "as_applied": {
          "type": "object",
          "properties": {
            "day": {
              "type": "string"
            },
            "note": {
              "type": "string"
            },
            "applied": {
              "type": "array",
              "items": {
                "type": "object",
                "properties": {
                  "source": {
                    "type": "string"
                  },
                  "state": {
                    "type": "string",
                    "enum": [
                      "running",
                      "upcoming",
                      "ended",
                      "unknown"
                    ]
                  },
                  "from": {
                    "type": "string"
                  },
                  "until": {
                    "type": "string"
                  },
                  "event": {
                    "type": "string"
                  },
                  "replaces": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {
                        "from": {
                          "type": "string"
                        },
                        "to": {
                          "type": "string"
                        }
                      },
                      "required": [
                        "from",
                        "to"
                      ]
                    }
                  },
                  "quote": {
                    "type": "string"
                  },
                  "not_applied": {
                    "type": "string"
                  },
                  "call": {
                    "type": "object",
                    "properties": {
                      "action": {
                        "type": "string"
                      },
                      "reason": {
                        "type": "string"
                      },
                      "example": {
                        "type": "object"
                      }
                    },
                    "required": [
                      "action",
                      "reason"
                    ]
                  }
                },
                "required": [
                  "source",
                  "state",
                  "call"
                ]
              }
            },
            "variants": {
              "type": "array",
              "items": {
                "type": "object",
                "properties": {
                  "applies_to": {
                    "type": "string"
                  },
                  "rules": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {
                        "source": {
                          "type": "string"
                        },
                        "state": {
                          "type": "string",
                          "enum": [
                            "running",
                            "upcoming",
                            "ended",
                            "unknown"
                          ]
                        },
                        "from": {
                          "type": "string"
                        },
                        "until": {
                          "type": "string"
                        },
                        "event": {
                          "type": "string"
                        },
                        "replaces": {
                          "type": "array",
                          "items": {
                            "type": "object",
                            "properties": {
                              "from": {
                                "type": "string"
                              },
                              "to": {
                                "type": "string"
                              }
                            },
                            "required": [
                              "from",
                              "to"
                            ]
                          }
                        },
                        "quote": {
                          "type": "string"
                        },
                        "not_applied": {
                          "type": "string"
                        },
                        "call": {
                          "type": "object",
                          "properties": {
                            "action": {
                              "type": "string"
                            },
                            "reason": {
                              "type": "string"
                            },
                            "example": {
                              "type": "object"
                            }
                          },
                          "required": [
                            "action",
                            "reason"
                          ]
                        }
                      },
                      "required": [
                        "source",
                        "state",
                        "call"
                      ]
                    }
                  },
                  "afterwards": {
                    "type": "string"
                  }
                },
                "required": [
                  "rules"
                ]
              }
            },
            "more": {
              "type": "integer"
            },
            "call": {
              "type": "object",
              "properties": {
                "action": {
                  "type": "string"
                },
                "reason": {
                  "type": "string"
                },
                "example": {
                  "type": "object"
                }
              },
              "required": [
                "action",
                "reason"
              ]
            }
          },
          "required": [
            "day",
            "note",
            "applied",
            "variants",
            "more"
          ]
        },
        "meta": {
          "type": "object",
          "properties": {
            "law_id": {
              "type": "string"
            },
            "title": {
              "type": "string"
            },
            "law_num": {
              "type": "string"
            },
            "retrieved_at": {
              "type": "string"
            },
            "url": {
              "type": "string"
            },
            "at": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "revision_id": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "enforcement_date": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "source": {
              "type": "string",
              "enum": [
                "egov",
                "store"
              ]
            },
            "confirmed": {
              "type": "boolean"
            }
          },
          "required": [
            "law_id",
            "title",
            "law_num",
            "retrieved_at",
            "url",
            "at",
            "revision_id",
            "enforcement_date",
            "source",
            "confirmed"
          ]
        },
        "permalink": {
          "type": "string"
        },
        "chapter_path": {
          "type": "string"
        },
        "lead_in": {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "notice_coverage": {
          "type": "object",
          "properties": {
            "checked": {
              "type": "string"
            },
            "not_checked": {
              "type": "string"
            },
            "others": {
              "type": "array",
              "items": {
                "type": "object",
                "properties": {
                  "label": {
                    "type": "string"
                  },
                  "law_id": {
                    "type": "string"
                  },
                  "suppl_index": {
                    "type": "integer"
                  },
                  "suppl": {
                    "type": "string"
                  },
                  "article": {
                    "type": "string"
                  },
                  "paragraph": {
                    "type": "integer"
                  },
                  "basis": {
                    "type": "string",
                    "enum": [
                      "editorial"
                    ]
                  }
                },
                "required": [
                  "label",
                  "law_id"
                ]
              }
            },
            "more": {
              "type": "integer"
            },
            "call": {
              "type": "object",
              "properties": {
                "action": {
                  "type": "string"
                },
                "reason": {
                  "type": "string"
                },
                "example": {
                  "type": "object"
                }
              },
              "required": [
                "action",
                "reason"
              ]
            }
          },
          "required": [
            "checked",
            "not_checked",
            "more"
          ]
        },
        "truncated_by": {
          "type": "string",
          "enum": [
            "size"
          ]
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        },
        "store_hint": {
          "type": "object",
          "properties": {
            "action": {
              "type": "string"
            },
            "reason": {
              "type": "string"
            },
            "example": {
              "type": "object"
            }
          },
          "required": [
            "action",
            "reason"
          ]
        }
      },
      "required": [
        "format",
        "meta",
        "notices"
      ],
      "$defs": {
        "get_law.Element": {
          "type": "object",
          "properties": {
            "tag": {
              "type": "string"
            },
            "attr": {
              "type": "object",
              "additionalProperties": {
                "type": "string"
              }
            },
            "children": {
              "type": "array",
              "items": {
                "anyOf": [
                  {
                    "$ref": "#/$defs/get_law.Element"
                  },
                  {
                    "type": "string"
                  }
                ]
              }
            }
          },
          "required": [
            "tag",
            "attr",
            "children"
          ]
        }
      }
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "get_toc",
    "title": "目次",
    "description": "法令の目次（本則・附則・別表）を返します。大きな法令は depth か path で絞ってください。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "law_name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "法令名・略称・番号・ID"
        },
        "path": {
          "type": "string",
          "maxLength": 200,
          "description": "この下だけ。Part3/Chapter2"
        },
        "depth": {
          "type": "integer",
          "minimum": 1,
          "description": "編・章・節を何段まで出すか"
        },
        "suppl": {
          "type": "string",
          "enum": [
            "list",
            "full",
            "none"
          ],
          "default": "list",
          "description": "附則は見出しだけ・条まで・なし"
        },
        "with_amend_titles": {
          "type": "boolean",
          "default": false,
          "description": "附則に改正法の題名を付ける"
        },
        "format": {
          "type": "string",
          "enum": [
            "both",
            "markdown",
            "tree"
          ],
          "default": "both",
          "description": "片方にすると 1 ページに多く入る"
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "description": "続き"
        },
        "cursor": {
          "type": "string",
          "maxLength": 40,
          "description": "続き（next_actions の値）"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点。既定は今日"
        }
      },
      "required": [
        "law_name"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "markdown": {
          "type": "string"
        },
        "toc": {
          "type": "array",
          "items": {
            "$ref": "#/$defs/get_toc.TocNode"
          }
        },
        "suppl_provisions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "index": {
                "type": "integer"
              },
              "label": {
                "type": "string"
              },
              "amend_law_num": {
                "type": "string"
              },
              "extract": {
                "type": "boolean"
              },
              "article_count": {
                "type": "integer"
              },
              "paragraph_only": {
                "type": "boolean"
              },
              "children": {
                "type": "array",
                "items": {
                  "$ref": "#/$defs/get_toc.TocNode"
                }
              },
              "amend_law_title": {
                "type": "string"
              }
            },
            "required": [
              "index",
              "label",
              "extract",
              "article_count",
              "paragraph_only",
              "children"
            ]
          }
        },
        "appendices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "appendix": {
                "type": "string"
              },
              "title": {
                "type": "string"
              },
              "suppl_index": {
                "type": "integer"
              }
            },
            "required": [
              "appendix",
              "title"
            ]
          }
        },
        "front_matter": {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        "paragraph_only": {
          "type": "boolean"
        },
        "suppl": {
          "type": "object",
          "properties": {
            "mode": {
              "type": "string",
              "enum": [
                "list",
                "full",
                "none"
              ]
            },
            "count": {
              "type": "integer"
            },
            "article_count": {
              "type": "integer"
            },
            "note": {
              "type": "string"
            },
            "amend_law_titles": {
              "type": "object",
              "properties": {
                "matched": {
                  "type": "integer"
                },
                "unmatched": {
                  "type": "integer"
                },
                "revisions": {
                  "type": "integer"
                },
                "source": {
                  "type": "string",
                  "enum": [
                    "law_revisions"
                  ]
                }
              },
              "required": [
                "matched",
                "unmatched",
                "revisions",
                "source"
              ]
            },
            "pruned": {
              "type": "boolean"
            }
          },
          "required": [
            "mode",
            "count",
            "article_count"
          ]
        },
        "meta": {
          "type": "object",
          "properties": {
            "law_id": {
              "type": "string"
            },
            "title": {
              "type": "string"
            },
            "law_num": {
              "type": "string"
            },
            "retrieved_at": {
              "type": "string"
            },
            "url": {
              "type": "string"
            },
            "at": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "revision_id": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "enforcement_date": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "source": {
              "type": "string",
              "enum": [
                "egov",
                "store"
              ]
            },
            "confirmed": {
              "type": "boolean"
            }
          },
          "required": [
            "law_id",
            "title",
            "law_num",
            "retrieved_at",
            "url",
            "at",
            "revision_id",
            "enforcement_date",
            "source",
            "confirmed"
          ]
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "node_count": {
          "type": "integer"
        },
        "truncated": {
          "type": "boolean"
        },
        "truncated_by": {
          "anyOf": [
            {
              "type": "string",
              "enum": [
                "depth",
                "size"
              ]
            },
            {
              "type": "null"
            }
          ]
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        }
      },
      "required": [
        "markdown",
        "toc",
        "suppl_provisions",
        "appendices",
        "front_matter",
        "paragraph_only",
        "suppl",
        "meta",
        "notices",
        "node_count",
        "truncated",
        "truncated_by"
      ],
      "$defs": {
        "get_toc.TocNode": {
          "type": "object",
          "properties": {
            "tag": {
              "type": "string",
              "enum": [
                "Part",
                "Chapter",
                "Section",
                "Subsection",
                "Division",
                "Article"
              ]
            },
            "num": {
              "type": "string"
            },
            "title": {
              "type": "string"
            },
            "caption": {
              "type": "string"
            },
            "path": {
              "type": "string"
            },
            "suppl_path": {
              "type": "string"
            },
            "pruned": {
              "type": "object",
              "properties": {
                "articles": {
                  "type": "string"
                },
                "article_count": {
                  "type": "integer"
                }
              },
              "required": [
                "articles",
                "article_count"
              ]
            },
            "children": {
              "type": "array",
              "items": {
                "$ref": "#/$defs/get_toc.TocNode"
              }
            }
          },
          "required": [
            "tag",
            "num",
            "title",
            "children"
          ]
        }
      }
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "get_law_range",
    "title": "章・範囲を読む",
    "description": "編・章・節、附則 1 本、条の範囲、法令全体の本文を返します。範囲の指し方は 1 つだけです（条は from_article と to_article）。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "law_name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "法令名・略称・番号・ID"
        },
        "part": {
          "anyOf": [
            {
              "type": "string",
              "maxLength": 50
            },
            {
              "type": "number"
            }
          ],
          "description": "編"
        },
        "chapter": {
          "anyOf": [
            {
              "type": "string",
              "maxLength": 50
            },
            {
              "type": "number"
            }
          ],
          "description": "章"
        },
        "section": {
          "anyOf": [
            {
              "type": "string",
              "maxLength": 50
            },
            {
              "type": "number"
            }
          ],
          "description": "節"
        },
        "subsection": {
          "anyOf": [
            {
              "type": "string",
              "maxLength": 50
            },
            {
              "type": "number"
            }
          ],
          "description": "款"
        },
        "division": {
          "anyOf": [
            {
              "type": "string",
              "maxLength": 50
            },
            {
              "type": "number"
            }
          ],
          "description": "目"
        },
        "path": {
          "type": "string",
          "maxLength": 200,
          "description": "get_toc の path"
        },
        "heading": {
          "type": "string",
          "maxLength": 200,
          "description": "章などの見出しの語"
        },
        "suppl_index": {
          "type": "integer",
          "minimum": 1,
          "description": "附則の番号"
        },
        "suppl": {
          "type": "string",
          "maxLength": 100,
          "description": "改正法の法令番号か「制定時」"
        },
        "whole": {
          "type": "boolean",
          "description": "附則・別表まで全部"
        },
        "from_article": {
          "anyOf": [
            {
              "type": "string",
              "maxLength": 100
            },
            {
              "type": "number"
            }
          ],
          "description": "最初の条"
        },
        "to_article": {
          "anyOf": [
            {
              "type": "string",
              "maxLength": 100
            },
            {
              "type": "number"
            }
          ],
          "description": "最後の条"
        },
        "cursor": {
          "type": "string",
          "maxLength": 40,
          "description": "続き（next_actions の値）"
        },
        "max_chars": {
          "type": "integer",
          "minimum": 2000,
          "maximum": 120000,
          "default": 14000,
          "description": "本文の上限"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点。既定は今日"
        }
      },
      "required": [
        "law_name"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "markdown": {
          "type": "string"
        },
        "range": {
          "type": "object",
          "properties": {
            "path": {
              "type": "string"
            },
            "suppl_index": {
              "type": "integer"
            },
            "titles": {
              "type": "array",
              "items": {
                "type": "string"
              }
            },
            "tag": {
              "type": "string",
              "enum": [
                "Part",
                "Chapter",
                "Section",
                "Subsection",
                "Division",
                "SupplProvision",
                "MainProvision",
                "Law"
              ]
            },
            "article_count": {
              "type": "integer"
            },
            "returned_count": {
              "type": "integer"
            },
            "skipped_count": {
              "type": "integer"
            },
            "truncated": {
              "type": "boolean"
            },
            "truncated_by": {
              "type": "string",
              "enum": [
                "size"
              ]
            },
            "body_chars": {
              "type": "integer"
            },
            "max_chars": {
              "type": "integer"
            },
            "first_article": {
              "type": "string"
            },
            "last_article": {
              "type": "string"
            },
            "next_from_article": {
              "type": "string"
            },
            "note": {
              "type": "string"
            },
            "next_actions": {
              "type": "array",
              "items": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            }
          },
          "required": [
            "titles",
            "tag",
            "article_count",
            "returned_count",
            "skipped_count",
            "truncated",
            "body_chars",
            "max_chars",
            "note"
          ]
        },
        "articles": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "num": {
                "type": "string"
              },
              "label": {
                "type": "string"
              },
              "caption": {
                "type": "string"
              }
            },
            "required": [
              "num",
              "label"
            ]
          }
        },
        "meta": {
          "type": "object",
          "properties": {
            "law_id": {
              "type": "string"
            },
            "title": {
              "type": "string"
            },
            "law_num": {
              "type": "string"
            },
            "retrieved_at": {
              "type": "string"
            },
            "url": {
              "type": "string"
            },
            "at": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "revision_id": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "enforcement_date": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "source": {
              "type": "string",
              "enum": [
                "egov",
                "store"
              ]
            },
            "confirmed": {
              "type": "boolean"
            }
          },
          "required": [
            "law_id",
            "title",
            "law_num",
            "retrieved_at",
            "url",
            "at",
            "revision_id",
            "enforcement_date",
            "source",
            "confirmed"
          ]
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "notice_coverage": {
          "type": "object",
          "properties": {
            "checked": {
              "type": "string"
            },
            "not_checked": {
              "type": "string"
            },
            "others": {
              "type": "array",
              "items": {
                "type": "object",
                "properties": {
                  "label": {
                    "type": "string"
                  },
                  "law_id": {
                    "type": "string"
                  },
                  "suppl_index": {
                    "type": "integer"
                  },
                  "suppl": {
                    "type": "string"
                  },
                  "article": {
                    "type": "string"
                  },
                  "paragraph": {
                    "type": "integer"
                  },
                  "basis": {
                    "type": "string",
                    "enum": [
                      "editorial"
                    ]
                  }
                },
                "required": [
                  "label",
                  "law_id"
                ]
              }
            },
            "more": {
              "type": "integer"
            },
            "call": {
              "type": "object",
              "properties": {
                "action": {
                  "type": "string"
                },
                "reason": {
                  "type": "string"
                },
                "example": {
                  "type": "object"
                }
              },
              "required": [
                "action",
                "reason"
              ]
            }
          },
          "required": [
            "checked",
            "not_checked",
            "more"
          ]
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        },
        "store_hint": {
          "type": "object",
          "properties": {
            "action": {
              "type": "string"
            },
            "reason": {
              "type": "string"
            },
            "example": {
              "type": "object"
            }
          },
          "required": [
            "action",
            "reason"
          ]
        }
      },
      "required": [
        "markdown",
        "range",
        "articles",
        "meta",
        "notices",
        "notice_coverage"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "search_fulltext",
    "title": "条文を全文検索する",
    "description": "条文を検索し、関連の高い条から返します。空白は AND、ほかに OR、-除外語、\"語句\"。法令名を添えると絞ります（民法 不法行為）。質問文は mode:\"question\" で、見当を laws と terms に添えます。抜粋だけで判断せず get_law で読んでください。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "keyword": {
          "type": "string",
          "minLength": 1,
          "maxLength": 8000,
          "description": "検索語、または質問文"
        },
        "mode": {
          "type": "string",
          "enum": [
            "keyword",
            "question"
          ],
          "default": "keyword",
          "description": "question は質問文から根拠条文の候補を探す"
        },
        "laws": {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 0,
            "maxLength": 200
          },
          "minItems": 0,
          "maxItems": 10,
          "description": "法令名の見当（絞り込まない）"
        },
        "terms": {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 0,
            "maxLength": 100
          },
          "minItems": 0,
          "maxItems": 20,
          "description": "条文にありそうな語"
        },
        "law_name": {
          "type": "string",
          "maxLength": 300,
          "description": "この法令に絞る"
        },
        "law_type": {
          "type": "string",
          "enum": [
            "Constitution",
            "Act",
            "CabinetOrder",
            "ImperialOrder",
            "MinisterialOrdinance",
            "Rule"
          ],
          "description": "種別"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点。既定は今日"
        },
        "limit": {
          "type": "integer",
          "minimum": 1,
          "maximum": 30,
          "default": 10,
          "description": "件数"
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000,
          "default": 0,
          "description": "続きは next_offset"
        },
        "scan_body": {
          "type": "boolean",
          "default": false,
          "description": "不要（常に本文を検索）"
        }
      },
      "required": [
        "keyword"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "keyword": {
          "type": "string"
        },
        "source": {
          "type": "string",
          "enum": [
            "bulk",
            "api-fallback"
          ]
        },
        "count": {
          "type": "integer"
        },
        "total": {
          "type": "integer"
        },
        "next_offset": {
          "anyOf": [
            {
              "type": "integer"
            },
            {
              "type": "null"
            }
          ]
        },
        "hits": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "match_type": {
                "type": "string",
                "enum": [
                  "article",
                  "law_meta"
                ]
              },
              "law_id": {
                "type": "string"
              },
              "law_revision_id": {
                "type": "string"
              },
              "law_title": {
                "type": "string"
              },
              "law_num": {
                "type": "string"
              },
              "law_type": {
                "type": "string"
              },
              "repealed": {
                "type": "boolean"
              },
              "article_num": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "paragraph": {
                "type": "integer"
              },
              "item": {
                "type": "string"
              },
              "amend_law_num": {
                "type": "string"
              },
              "caption": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "chapter_path": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "snippet": {
                "type": "string"
              },
              "rank": {
                "type": "number"
              },
              "score": {
                "type": "number"
              },
              "score_reasons": {
                "type": "array",
                "items": {
                  "type": "string"
                }
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "url": {
                "type": "string"
              }
            },
            "required": [
              "match_type",
              "law_id",
              "law_revision_id",
              "law_title",
              "law_num",
              "law_type",
              "article_num",
              "caption",
              "chapter_path",
              "snippet",
              "rank",
              "score",
              "score_reasons",
              "url"
            ]
          }
        },
        "weak": {
          "type": "boolean"
        },
        "upcoming": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "law_id": {
                "type": "string"
              },
              "law_title": {
                "type": "string"
              },
              "article_num": {
                "type": "string"
              },
              "caption": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "snippet": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "enforcement_date": {
                "type": "string"
              },
              "provisional": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "law_id",
              "law_title",
              "article_num",
              "caption",
              "snippet",
              "enforcement_date",
              "call"
            ]
          }
        },
        "at": {
          "type": "string"
        },
        "filters": {
          "type": "object",
          "properties": {
            "law_type": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "domain": {
              "type": "object"
            }
          },
          "required": [
            "law_type",
            "domain"
          ]
        },
        "freshness": {
          "type": "object",
          "properties": {
            "last_sync_date": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "last_full_dl_at": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "staleness": {
              "anyOf": [
                {
                  "type": "string",
                  "enum": [
                    "fresh",
                    "stale",
                    "outdated"
                  ]
                },
                {
                  "type": "null"
                }
              ]
            },
            "days_since_sync": {
              "anyOf": [
                {
                  "type": "integer"
                },
                {
                  "type": "null"
                }
              ]
            },
            "db_path": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "warning": {
              "type": "string"
            }
          },
          "required": [
            "last_sync_date",
            "last_full_dl_at",
            "staleness",
            "days_since_sync",
            "db_path"
          ]
        },
        "short_tokens": {
          "type": "object",
          "properties": {
            "tokens": {
              "type": "array",
              "items": {
                "type": "string"
              }
            },
            "fts_min_token_length": {
              "type": "integer"
            },
            "body_search": {
              "type": "string",
              "enum": [
                "indexed"
              ]
            },
            "truncated": {
              "type": "boolean"
            },
            "hits_by_match_type": {
              "type": "object",
              "additionalProperties": {
                "type": "integer"
              }
            },
            "note": {
              "type": "string"
            }
          },
          "required": [
            "tokens",
            "fts_min_token_length",
            "body_search",
            "truncated",
            "hits_by_match_type",
            "note"
          ]
        },
        "expanded_keywords": {
          "type": "object",
          "properties": {
            "from": {
              "type": "string"
            },
            "to": {
              "type": "string"
            }
          },
          "required": [
            "from",
            "to"
          ]
        },
        "law_scope": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "token": {
                "type": "string"
              },
              "law_title": {
                "type": "string"
              },
              "law_id": {
                "type": "string"
              }
            },
            "required": [
              "token",
              "law_title",
              "law_id"
            ]
          }
        },
        "note": {
          "type": "string"
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        },
        "store_hint": {
          "type": "object",
          "properties": {
            "action": {
              "type": "string"
            },
            "reason": {
              "type": "string"
            },
            "example": {
              "type": "object"
            }
          },
          "required": [
            "action",
            "reason"
          ]
        },
        "schemes": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "law_title": {
                "type": "string"
              },
              "place": {
                "type": "string"
              },
              "caption": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "law_title",
              "place",
              "caption",
              "basis",
              "call"
            ]
          }
        },
        "fallback": {
          "type": "object"
        },
        "body_search": {
          "type": "object",
          "properties": {
            "total": {
              "type": "integer"
            },
            "next_offset": {
              "anyOf": [
                {
                  "type": "integer"
                },
                {
                  "type": "null"
                }
              ]
            },
            "laws": {
              "type": "array",
              "items": {
                "type": "object",
                "properties": {
                  "law_id": {
                    "type": "string"
                  },
                  "law_title": {
                    "type": "string"
                  },
                  "law_num": {
                    "type": "string"
                  },
                  "repealed": {
                    "type": "boolean"
                  },
                  "sentences": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {
                        "position": {
                          "type": "string"
                        },
                        "snippet": {
                          "type": "string"
                        }
                      },
                      "required": [
                        "position",
                        "snippet"
                      ]
                    }
                  }
                },
                "required": [
                  "law_id",
                  "law_title",
                  "law_num",
                  "sentences"
                ]
              }
            },
            "error": {
              "type": "object"
            }
          },
          "required": []
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        }
      },
      "required": [
        "keyword",
        "source",
        "freshness"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "resolve_abbreviation",
    "title": "略称の確認",
    "description": "略称・通称から正式な題名と law_id を引きます。無ければ候補と、文中の法令名を返します。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "abbr": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "略称・通称、またはそれらを含む文"
        },
        "search_egov": {
          "type": "boolean",
          "default": false,
          "description": "辞書にもストアにも無いとき e-Gov でも探す"
        }
      },
      "required": [
        "abbr"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "abbr": {
          "type": "string"
        },
        "resolved": {
          "anyOf": [
            {
              "type": "object",
              "properties": {
                "abbr": {
                  "type": "string"
                },
                "formal": {
                  "type": "string"
                },
                "law_id": {
                  "anyOf": [
                    {
                      "type": "string"
                    },
                    {
                      "type": "null"
                    }
                  ]
                },
                "law_num": {
                  "type": "string"
                },
                "law_type": {
                  "type": "string"
                },
                "domain": {
                  "type": "string",
                  "enum": [
                    "tax",
                    "labor",
                    "accounting",
                    "commercial",
                    "civil",
                    "administrative",
                    "other"
                  ]
                },
                "category": {
                  "type": "string",
                  "enum": [
                    "law",
                    "cabinet-order",
                    "imperial-ordinance",
                    "ministerial-ordinance",
                    "rule",
                    "constitution",
                    "kihon-tsutatsu",
                    "kobetsu-tsutatsu",
                    "kokuji"
                  ]
                },
                "source_mcp_hint": {
                  "type": "string",
                  "enum": [
                    "houki-egov",
                    "houki-nta",
                    "houki-mhlw"
                  ]
                },
                "aliases": {
                  "type": "array",
                  "items": {
                    "type": "string"
                  }
                },
                "topics": {
                  "type": "array",
                  "items": {
                    "type": "string"
                  }
                },
                "note": {
                  "type": "string"
                }
              },
              "required": [
                "abbr",
                "formal",
                "law_id",
                "domain",
                "category",
                "source_mcp_hint"
              ]
            },
            {
              "type": "null"
            }
          ]
        },
        "matched_by": {
          "type": "string",
          "enum": [
            "title",
            "abbreviation",
            "alias",
            "topic",
            "former_name",
            "future_title",
            "other_title",
            "composed",
            "law_id",
            "law_number"
          ]
        },
        "in_scope": {
          "type": "boolean"
        },
        "hint": {
          "type": "string"
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "note": {
          "type": "string"
        },
        "candidates": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "law_id": {
                "type": "string"
              },
              "title": {
                "type": "string"
              },
              "law_num": {
                "type": "string"
              },
              "law_type": {
                "type": "string"
              },
              "status": {
                "type": "string",
                "enum": [
                  "in_force",
                  "not_yet_in_force",
                  "repealed"
                ]
              }
            },
            "required": [
              "law_id",
              "title",
              "law_num",
              "law_type",
              "status"
            ]
          }
        },
        "mentions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "name": {
                "type": "string"
              },
              "formal": {
                "type": "string"
              },
              "law_id": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "matched_by": {
                "type": "string",
                "enum": [
                  "title",
                  "abbreviation",
                  "alias",
                  "topic",
                  "former_name",
                  "future_title",
                  "other_title",
                  "composed",
                  "law_id",
                  "law_number"
                ]
              }
            },
            "required": [
              "name",
              "formal",
              "law_id",
              "matched_by"
            ]
          }
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        }
      },
      "required": [
        "abbr",
        "resolved"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "get_law_revisions",
    "title": "改正履歴",
    "description": "法令の改正を施行日の新しい順に返します（未施行を含む）。current_revision_status は e-Gov の値で、CurrentEnforced（現行）・PreviousEnforced（過去）・UnEnforced（未施行）。今日の版は meta.revision_id。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "law_name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "法令名・略称・番号・ID"
        },
        "latest": {
          "type": "integer",
          "minimum": 1,
          "description": "先頭から返す件数。省くと全件"
        }
      },
      "required": [
        "law_name"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "meta": {
          "type": "object",
          "properties": {
            "law_id": {
              "type": "string"
            },
            "title": {
              "type": "string"
            },
            "law_num": {
              "type": "string"
            },
            "retrieved_at": {
              "type": "string"
            },
            "url": {
              "type": "string"
            },
            "at": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "revision_id": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "enforcement_date": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "source": {
              "type": "string",
              "enum": [
                "egov",
                "store"
              ]
            },
            "confirmed": {
              "type": "boolean"
            }
          },
          "required": [
            "law_id",
            "title",
            "law_num",
            "retrieved_at",
            "url",
            "at",
            "revision_id",
            "enforcement_date",
            "source",
            "confirmed"
          ]
        },
        "total": {
          "type": "integer"
        },
        "revisions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "law_revision_id": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "amendment_promulgate_date": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "amendment_enforcement_date": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "amendment_enforcement_comment": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "amendment_law_num": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "amendment_law_title": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "amendment_law_id": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "current_revision_status": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              }
            },
            "required": [
              "law_revision_id",
              "amendment_promulgate_date",
              "amendment_enforcement_date",
              "amendment_enforcement_comment",
              "amendment_law_num",
              "amendment_law_title",
              "amendment_law_id",
              "current_revision_status"
            ]
          }
        },
        "complete": {
          "type": "boolean"
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        }
      },
      "required": [
        "meta",
        "total",
        "revisions",
        "complete",
        "notices"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "explain_law_type",
    "title": "法令の種別の説明",
    "description": "法律・政令・省令・通達などの制定者・序列・拘束力・罰則の可否を説明します。法令名や番号も渡せます。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "種別（政令、通達、Act など）か法令名"
        }
      },
      "required": [
        "name"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "name": {
          "type": "string"
        },
        "found": {
          "type": "boolean"
        },
        "info": {
          "type": "object",
          "properties": {
            "name": {
              "type": "string"
            },
            "aliases": {
              "type": "array",
              "items": {
                "type": "string"
              }
            },
            "law_type_code": {
              "type": "string"
            },
            "enacting_body": {
              "type": "string"
            },
            "hierarchy_rank": {
              "type": "integer"
            },
            "level": {
              "type": "string",
              "enum": [
                "national",
                "local",
                "agency-internal",
                "judicial"
              ]
            },
            "binds_citizens": {
              "type": "boolean"
            },
            "binding_condition": {
              "type": "string"
            },
            "can_set_penalties": {
              "type": "boolean"
            },
            "penalty_condition": {
              "type": "string"
            },
            "on_egov": {
              "type": "boolean"
            },
            "description": {
              "type": "string"
            },
            "examples": {
              "type": "array",
              "items": {
                "type": "string"
              }
            },
            "sources": {
              "type": "array",
              "items": {
                "type": "object",
                "properties": {
                  "label": {
                    "type": "string"
                  },
                  "url": {
                    "type": "string"
                  }
                },
                "required": [
                  "label",
                  "url"
                ]
              }
            },
            "notes": {
              "type": "array",
              "items": {
                "type": "string"
              }
            }
          },
          "required": [
            "name",
            "enacting_body",
            "hierarchy_rank",
            "level",
            "binds_citizens",
            "can_set_penalties",
            "on_egov",
            "description",
            "examples",
            "sources"
          ]
        },
        "law": {
          "type": "object",
          "properties": {
            "law_id": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "title": {
              "type": "string"
            },
            "law_num": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            }
          },
          "required": [
            "law_id",
            "title",
            "law_num"
          ]
        },
        "related_tools": {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        "hint": {
          "type": "string"
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        },
        "see_also": {
          "type": "string"
        }
      },
      "required": [
        "name",
        "found",
        "see_also"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": false
    }
  },
  {
    "name": "get_related_laws",
    "title": "関係法令",
    "description": "法律の下の政令・省令、または政令・省令の根拠となる法律を、題名と制定文から一覧します。調べた範囲は checked に出ます。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "law_name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "法令名・略称・番号・ID"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点。既定は今日"
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "default": 0,
          "description": "続きは next_offset"
        }
      },
      "required": [
        "law_name"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "law": {
          "type": "object",
          "properties": {
            "law_id": {
              "type": "string"
            },
            "title": {
              "type": "string"
            },
            "law_num": {
              "type": "string"
            },
            "status": {
              "type": "string",
              "enum": [
                "in_force",
                "not_yet_in_force",
                "repealed"
              ]
            }
          },
          "required": [
            "law_id",
            "title",
            "status"
          ]
        },
        "related": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "relation": {
                "type": "string",
                "enum": [
                  "parent_act",
                  "parent_order",
                  "enforcement_order",
                  "enforcement_rule",
                  "enforcement_act",
                  "subordinate_order"
                ]
              },
              "law_id": {
                "type": "string"
              },
              "title": {
                "type": "string"
              },
              "law_num": {
                "type": "string"
              },
              "law_type": {
                "type": "string"
              },
              "abbr": {
                "type": "string"
              },
              "url": {
                "type": "string"
              },
              "status": {
                "type": "string",
                "enum": [
                  "in_force",
                  "not_yet_in_force",
                  "repealed"
                ]
              },
              "basis": {
                "type": "array",
                "items": {
                  "type": "string",
                  "enum": [
                    "title",
                    "enacting_statement"
                  ]
                }
              }
            },
            "required": [
              "relation",
              "law_id",
              "title",
              "law_num",
              "law_type",
              "url",
              "status",
              "basis"
            ]
          }
        },
        "total": {
          "type": "integer"
        },
        "next_offset": {
          "anyOf": [
            {
              "type": "integer"
            },
            {
              "type": "null"
            }
          ]
        },
        "not_found": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "relation": {
                "type": "string",
                "enum": [
                  "parent_act",
                  "parent_order",
                  "enforcement_order",
                  "enforcement_rule",
                  "enforcement_act",
                  "subordinate_order"
                ]
              },
              "title": {
                "type": "string"
              }
            },
            "required": [
              "relation",
              "title"
            ]
          }
        },
        "method": {
          "type": "string",
          "enum": [
            "law_name_rule"
          ]
        },
        "checked": {
          "type": "array",
          "items": {
            "type": "string",
            "enum": [
              "egov_titles",
              "egov_keyword",
              "own_enacting_statement",
              "store_titles",
              "store_enacting_statements"
            ]
          }
        },
        "failures": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "check": {
                "type": "string",
                "enum": [
                  "egov_titles",
                  "egov_keyword",
                  "own_enacting_statement",
                  "store_titles",
                  "store_enacting_statements"
                ]
              },
              "code": {
                "type": "string"
              },
              "error": {
                "type": "string"
              },
              "retryable": {
                "type": "boolean"
              }
            },
            "required": [
              "check",
              "code",
              "error",
              "retryable"
            ]
          }
        },
        "note": {
          "type": "string"
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        },
        "meta": {
          "type": "object",
          "properties": {
            "retrieved_at": {
              "type": "string"
            },
            "at": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            }
          },
          "required": [
            "retrieved_at",
            "at"
          ]
        },
        "store_hint": {
          "type": "object",
          "properties": {
            "action": {
              "type": "string"
            },
            "reason": {
              "type": "string"
            },
            "example": {
              "type": "object"
            }
          },
          "required": [
            "action",
            "reason"
          ]
        }
      },
      "required": [
        "law",
        "related",
        "total",
        "next_offset",
        "not_found",
        "method",
        "checked",
        "failures",
        "note",
        "notices",
        "next_actions",
        "meta"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "get_article_references",
    "title": "条文の引用と委任",
    "description": "条が引用する規定（前条・同法も解決）と、委任を受ける政省令の条を返します。逆向きは get_citing_provisions。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "law_name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "法令名・略称・番号・ID"
        },
        "article": {
          "anyOf": [
            {
              "type": "string",
              "minLength": 1,
              "maxLength": 100
            },
            {
              "type": "number"
            }
          ],
          "description": "条。57の2、附則第5条、別表第一"
        },
        "paragraph": {
          "type": "integer",
          "minimum": 1,
          "description": "項"
        },
        "suppl_index": {
          "type": "integer",
          "minimum": 1,
          "description": "附則の番号"
        },
        "delegations_only": {
          "type": "boolean",
          "description": "委任だけを返す"
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "default": 0,
          "description": "続きの位置（next_offset）"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点。既定は今日"
        }
      },
      "required": [
        "law_name",
        "article"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "meta": {
          "type": "object",
          "properties": {
            "law_id": {
              "type": "string"
            },
            "title": {
              "type": "string"
            },
            "law_num": {
              "type": "string"
            },
            "retrieved_at": {
              "type": "string"
            },
            "url": {
              "type": "string"
            },
            "at": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "revision_id": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "enforcement_date": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "source": {
              "type": "string",
              "enum": [
                "egov",
                "store"
              ]
            },
            "confirmed": {
              "type": "boolean"
            },
            "article": {
              "type": "string"
            },
            "paragraph": {
              "anyOf": [
                {
                  "type": "integer"
                },
                {
                  "type": "null"
                }
              ]
            },
            "suppl_index": {
              "type": "integer"
            }
          },
          "required": [
            "law_id",
            "title",
            "law_num",
            "retrieved_at",
            "url",
            "at",
            "revision_id",
            "enforcement_date",
            "source",
            "confirmed",
            "article",
            "paragraph"
          ]
        },
        "references": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "external",
                  "internal",
                  "relative",
                  "suppl"
                ]
              },
              "raw": {
                "type": "string"
              },
              "law_name": {
                "type": "string"
              },
              "law_num": {
                "type": "string"
              },
              "law_id": {
                "type": "string"
              },
              "article": {
                "type": "string"
              },
              "paragraph": {
                "type": "integer"
              },
              "item": {
                "type": "string"
              },
              "article_from": {
                "type": "string"
              },
              "resolved": {
                "type": "boolean"
              },
              "in": {
                "type": "string"
              },
              "status": {
                "type": "string",
                "enum": [
                  "found",
                  "deleted",
                  "not_checked",
                  "unresolved"
                ]
              },
              "reason": {
                "type": "string",
                "enum": [
                  "no_antecedent",
                  "unknown_law",
                  "ambiguous_law",
                  "no_such_provision",
                  "not_printed",
                  "quoted",
                  "amendment",
                  "not_a_statute",
                  "law_not_found",
                  "lookup_failed",
                  "not_stored",
                  "limit",
                  "ambiguous_place",
                  "former_text",
                  "amending_law"
                ]
              },
              "target": {
                "type": "object",
                "properties": {
                  "division": {
                    "type": "string"
                  },
                  "appendix": {
                    "type": "string"
                  },
                  "article": {
                    "type": "string"
                  },
                  "paragraph": {
                    "type": "integer"
                  },
                  "item": {
                    "type": "string"
                  },
                  "subitem": {
                    "type": "string"
                  },
                  "part": {
                    "type": "string"
                  },
                  "through": {
                    "type": "object",
                    "properties": {
                      "division": {
                        "type": "string"
                      },
                      "appendix": {
                        "type": "string"
                      },
                      "article": {
                        "type": "string"
                      },
                      "paragraph": {
                        "type": "integer"
                      },
                      "item": {
                        "type": "string"
                      },
                      "subitem": {
                        "type": "string"
                      }
                    },
                    "required": []
                  },
                  "law_id": {
                    "type": "string"
                  },
                  "title": {
                    "type": "string"
                  },
                  "law_num": {
                    "type": "string"
                  },
                  "version": {
                    "type": "string",
                    "enum": [
                      "old",
                      "new"
                    ]
                  },
                  "suppl": {
                    "type": "boolean"
                  },
                  "suppl_index": {
                    "type": "integer"
                  },
                  "caption": {
                    "type": "string"
                  },
                  "except": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {
                        "division": {
                          "type": "string"
                        },
                        "appendix": {
                          "type": "string"
                        },
                        "article": {
                          "type": "string"
                        },
                        "paragraph": {
                          "type": "integer"
                        },
                        "item": {
                          "type": "string"
                        },
                        "subitem": {
                          "type": "string"
                        },
                        "part": {
                          "type": "string"
                        },
                        "through": {
                          "type": "object",
                          "properties": {
                            "division": {
                              "type": "string"
                            },
                            "appendix": {
                              "type": "string"
                            },
                            "article": {
                              "type": "string"
                            },
                            "paragraph": {
                              "type": "integer"
                            },
                            "item": {
                              "type": "string"
                            },
                            "subitem": {
                              "type": "string"
                            }
                          },
                          "required": []
                        }
                      },
                      "required": []
                    }
                  }
                },
                "required": []
              },
              "excluded": {
                "type": "boolean"
              },
              "quoted": {
                "type": "string",
                "enum": [
                  "replaced",
                  "replacement"
                ]
              },
              "ends_range": {
                "type": "boolean"
              }
            },
            "required": [
              "kind",
              "raw",
              "status"
            ]
          }
        },
        "total": {
          "type": "integer"
        },
        "next_offset": {
          "type": "integer"
        },
        "delegations": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "delegation"
                ]
              },
              "raw": {
                "type": "string"
              },
              "count": {
                "type": "integer"
              },
              "target": {
                "type": "string",
                "enum": [
                  "enforcement_order",
                  "enforcement_rule",
                  "commission_rule",
                  "local_bylaw"
                ]
              },
              "target_law": {
                "anyOf": [
                  {
                    "type": "object",
                    "properties": {
                      "relation": {
                        "type": "string",
                        "enum": [
                          "enforcement_order",
                          "enforcement_rule",
                          "commission_rule",
                          "local_bylaw"
                        ]
                      },
                      "law_id": {
                        "type": "string"
                      },
                      "title": {
                        "type": "string"
                      },
                      "url": {
                        "type": "string"
                      },
                      "self": {
                        "type": "boolean"
                      }
                    },
                    "required": [
                      "relation",
                      "law_id",
                      "title",
                      "url"
                    ]
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "places": {
                "type": "array",
                "items": {
                  "type": "object",
                  "properties": {
                    "in": {
                      "type": "string"
                    },
                    "implemented_by": {
                      "type": "array",
                      "items": {
                        "type": "object",
                        "properties": {
                          "law_id": {
                            "type": "string"
                          },
                          "title": {
                            "type": "string"
                          },
                          "suppl_index": {
                            "type": "integer"
                          },
                          "article": {
                            "type": "string"
                          },
                          "paragraph": {
                            "type": "integer"
                          },
                          "caption": {
                            "type": "string"
                          },
                          "basis": {
                            "type": "string",
                            "enum": [
                              "wording",
                              "citation",
                              "caption",
                              "catch_all",
                              "enacting_statement"
                            ]
                          },
                          "quote": {
                            "type": "string"
                          },
                          "for": {
                            "type": "string"
                          }
                        },
                        "required": [
                          "law_id",
                          "title",
                          "basis",
                          "quote"
                        ]
                      }
                    },
                    "more": {
                      "type": "integer"
                    }
                  },
                  "required": [
                    "in",
                    "implemented_by"
                  ]
                }
              },
              "note": {
                "type": "string"
              }
            },
            "required": [
              "kind",
              "raw",
              "count",
              "target",
              "target_law",
              "places"
            ]
          }
        },
        "coverage": {
          "type": "object",
          "properties": {
            "method": {
              "type": "string",
              "enum": [
                "regex"
              ]
            },
            "note": {
              "type": "string"
            },
            "incomplete": {
              "type": "array",
              "items": {
                "type": "string"
              }
            }
          },
          "required": [
            "method",
            "note"
          ]
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        }
      },
      "required": [
        "meta",
        "references",
        "total",
        "delegations",
        "coverage",
        "next_actions"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "verify_citations",
    "title": "引用の実在確認",
    "description": "引用（50 件まで）の条・項・号が実在するか確かめます。削除・廃止は found になりません。文章中の引用は check_document へ。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "citations": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "law_name": {
                "type": "string",
                "maxLength": 300,
                "description": "法令名・略称"
              },
              "law_id": {
                "type": "string",
                "maxLength": 300,
                "description": "法令ID"
              },
              "article": {
                "type": "string",
                "minLength": 1,
                "maxLength": 100,
                "description": "条。例: 30の2"
              },
              "paragraph": {
                "type": "integer",
                "minimum": 1,
                "description": "項"
              },
              "item": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "number"
                  }
                ],
                "description": "号"
              },
              "suppl_index": {
                "type": "integer",
                "minimum": 1,
                "description": "附則の番号（get_toc）"
              },
              "caption": {
                "type": "string",
                "maxLength": 200,
                "description": "照合する見出し"
              },
              "quotation": {
                "type": "string",
                "maxLength": 2000,
                "description": "照合する引用文"
              },
              "label": {
                "type": "string",
                "description": "そのまま返す目印"
              }
            },
            "required": [
              "article"
            ],
            "additionalProperties": false
          },
          "maxItems": 50,
          "description": "引用。law_name か law_id が必要"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点。既定は今日"
        }
      },
      "required": [
        "citations"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "summary": {
          "type": "object",
          "properties": {
            "total": {
              "type": "integer"
            },
            "found": {
              "type": "integer"
            },
            "not_found": {
              "type": "integer"
            },
            "ambiguous": {
              "type": "integer"
            },
            "mismatch": {
              "type": "integer"
            },
            "all_found": {
              "type": "boolean"
            }
          },
          "required": [
            "total",
            "found",
            "not_found",
            "ambiguous",
            "all_found"
          ]
        },
        "results": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "index": {
                "type": "integer"
              },
              "input": {
                "type": "object"
              },
              "status": {
                "type": "string",
                "enum": [
                  "found",
                  "not_found",
                  "ambiguous",
                  "mismatch"
                ]
              },
              "law": {
                "type": "object",
                "properties": {
                  "law_id": {
                    "type": "string"
                  },
                  "title": {
                    "type": "string"
                  },
                  "law_num": {
                    "type": "string"
                  },
                  "law_type": {
                    "type": "string"
                  },
                  "url": {
                    "type": "string"
                  }
                },
                "required": [
                  "law_id",
                  "title",
                  "law_num",
                  "law_type",
                  "url"
                ]
              },
              "resolved_by": {
                "type": "string",
                "enum": [
                  "law_id",
                  "abbreviation",
                  "exact_title",
                  "other_title",
                  "law_number"
                ]
              },
              "article": {
                "type": "object",
                "properties": {
                  "num": {
                    "type": "string"
                  },
                  "label": {
                    "type": "string"
                  },
                  "caption": {
                    "type": "string"
                  },
                  "suppl_index": {
                    "anyOf": [
                      {
                        "type": "integer"
                      },
                      {
                        "type": "null"
                      }
                    ]
                  }
                },
                "required": [
                  "num",
                  "label",
                  "suppl_index"
                ]
              },
              "paragraph": {
                "type": "integer"
              },
              "item": {
                "type": "string"
              },
              "code": {
                "type": "string"
              },
              "problem": {
                "type": "string",
                "enum": [
                  "deleted",
                  "repealed",
                  "not_in_force",
                  "other_law",
                  "caption",
                  "quotation",
                  "not_checked"
                ]
              },
              "reason": {
                "type": "string"
              },
              "candidates": {
                "type": "array",
                "items": {
                  "type": "object",
                  "properties": {
                    "law_id": {
                      "type": "string"
                    },
                    "title": {
                      "type": "string"
                    },
                    "law_num": {
                      "type": "string"
                    },
                    "law_type": {
                      "type": "string"
                    },
                    "url": {
                      "type": "string"
                    }
                  },
                  "required": [
                    "law_id",
                    "title",
                    "law_num",
                    "law_type",
                    "url"
                  ]
                }
              },
              "next_actions": {
                "type": "array",
                "items": {
                  "type": "object",
                  "properties": {
                    "action": {
                      "type": "string"
                    },
                    "reason": {
                      "type": "string"
                    },
                    "example": {
                      "type": "object"
                    }
                  },
                  "required": [
                    "action",
                    "reason"
                  ]
                }
              }
            },
            "required": [
              "index",
              "status"
            ]
          }
        },
        "method": {
          "type": "string",
          "enum": [
            "per_citation_lookup"
          ]
        },
        "note": {
          "type": "string"
        },
        "trimmed": {
          "type": "string"
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "meta": {
          "type": "object",
          "properties": {
            "retrieved_at": {
              "type": "string"
            },
            "at": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "revision_ids": {
              "type": "array",
              "items": {
                "type": "string"
              }
            },
            "confirmed": {
              "type": "boolean"
            }
          },
          "required": [
            "retrieved_at",
            "at",
            "revision_ids",
            "confirmed"
          ]
        }
      },
      "required": [
        "summary",
        "results",
        "method",
        "note",
        "meta"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "list_attachments",
    "title": "図・様式の一覧",
    "description": "法令に付く図・様式（jpg、pdf）を、掲載箇所と URL 付きで一覧します。文字だけの別表は get_law の appendix で読みます。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "law_name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "法令名・略称・番号・ID"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点。既定は今日"
        },
        "heading": {
          "type": "string",
          "maxLength": 200,
          "description": "見出し（様式第一号、第3条）か様式名の一部で絞る"
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "default": 0,
          "description": "飛ばす件数"
        }
      },
      "required": [
        "law_name"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "meta": {
          "type": "object",
          "properties": {
            "law_id": {
              "type": "string"
            },
            "title": {
              "type": "string"
            },
            "law_num": {
              "type": "string"
            },
            "retrieved_at": {
              "type": "string"
            },
            "url": {
              "type": "string"
            },
            "at": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "revision_id": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "enforcement_date": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "source": {
              "type": "string",
              "enum": [
                "egov",
                "store"
              ]
            },
            "confirmed": {
              "type": "boolean"
            },
            "law_revision_id": {
              "type": "string"
            }
          },
          "required": [
            "law_id",
            "title",
            "law_num",
            "retrieved_at",
            "url",
            "at",
            "revision_id",
            "enforcement_date",
            "source",
            "confirmed",
            "law_revision_id"
          ]
        },
        "count": {
          "type": "integer"
        },
        "attachments": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "src": {
                "type": "string"
              },
              "file_name": {
                "type": "string"
              },
              "file_type": {
                "type": "string"
              },
              "content_type": {
                "type": "string"
              },
              "url": {
                "type": "string"
              },
              "location": {
                "anyOf": [
                  {
                    "type": "object",
                    "properties": {
                      "tag": {
                        "type": "string"
                      },
                      "title": {
                        "type": "string"
                      },
                      "related_article": {
                        "type": "string"
                      },
                      "name": {
                        "type": "string"
                      },
                      "article": {
                        "type": "string"
                      },
                      "paragraph": {
                        "type": "integer"
                      },
                      "item": {
                        "type": "string"
                      },
                      "suppl_index": {
                        "type": "integer"
                      },
                      "amend_law_num": {
                        "type": "string"
                      }
                    },
                    "required": [
                      "tag"
                    ]
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "also_at": {
                "type": "array",
                "items": {
                  "type": "object",
                  "properties": {
                    "tag": {
                      "type": "string"
                    },
                    "title": {
                      "type": "string"
                    },
                    "related_article": {
                      "type": "string"
                    },
                    "name": {
                      "type": "string"
                    },
                    "article": {
                      "type": "string"
                    },
                    "paragraph": {
                      "type": "integer"
                    },
                    "item": {
                      "type": "string"
                    },
                    "suppl_index": {
                      "type": "integer"
                    },
                    "amend_law_num": {
                      "type": "string"
                    }
                  },
                  "required": [
                    "tag"
                  ]
                }
              },
              "updated": {
                "type": "string"
              },
              "listed": {
                "type": "boolean"
              }
            },
            "required": [
              "src",
              "file_name",
              "file_type",
              "content_type",
              "url",
              "location"
            ]
          }
        },
        "next_offset": {
          "type": "integer"
        },
        "zip_url": {
          "anyOf": [
            {
              "type": "string"
            },
            {
              "type": "null"
            }
          ]
        },
        "text_appendices": {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        "note": {
          "type": "string"
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        }
      },
      "required": [
        "meta",
        "count",
        "attachments",
        "zip_url",
        "note",
        "notices"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "get_attachment",
    "title": "図・様式の取得",
    "description": "図・様式 1 件の URL を返し、求めに応じて保存するか画像で返します。src も heading も省くと全件の zip です。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "law_name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "法令名・略称・番号・ID"
        },
        "src": {
          "type": "string",
          "maxLength": 500,
          "description": "list_attachments の src かファイル名"
        },
        "heading": {
          "type": "string",
          "maxLength": 200,
          "description": "src の代わりに見出しか様式名"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点。既定は今日"
        },
        "save": {
          "type": "boolean",
          "default": false,
          "description": "ディスクに保存する"
        },
        "image": {
          "type": "boolean",
          "default": false,
          "description": "画像を応答に含める"
        }
      },
      "required": [
        "law_name"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "meta": {
          "type": "object",
          "properties": {
            "law_id": {
              "type": "string"
            },
            "title": {
              "type": "string"
            },
            "law_num": {
              "type": "string"
            },
            "retrieved_at": {
              "type": "string"
            },
            "url": {
              "type": "string"
            },
            "at": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "revision_id": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "enforcement_date": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "source": {
              "type": "string",
              "enum": [
                "egov",
                "store"
              ]
            },
            "confirmed": {
              "type": "boolean"
            },
            "law_revision_id": {
              "type": "string"
            }
          },
          "required": [
            "law_id",
            "title",
            "law_num",
            "retrieved_at",
            "url",
            "at",
            "revision_id",
            "enforcement_date",
            "source",
            "confirmed",
            "law_revision_id"
          ]
        },
        "kind": {
          "type": "string",
          "enum": [
            "file",
            "zip"
          ]
        },
        "src": {
          "anyOf": [
            {
              "type": "string"
            },
            {
              "type": "null"
            }
          ]
        },
        "file_name": {
          "type": "string"
        },
        "file_type": {
          "type": "string"
        },
        "content_type": {
          "type": "string"
        },
        "url": {
          "type": "string"
        },
        "location": {
          "anyOf": [
            {
              "type": "object",
              "properties": {
                "tag": {
                  "type": "string"
                },
                "title": {
                  "type": "string"
                },
                "related_article": {
                  "type": "string"
                },
                "name": {
                  "type": "string"
                },
                "article": {
                  "type": "string"
                },
                "paragraph": {
                  "type": "integer"
                },
                "item": {
                  "type": "string"
                },
                "suppl_index": {
                  "type": "integer"
                },
                "amend_law_num": {
                  "type": "string"
                }
              },
              "required": [
                "tag"
              ]
            },
            {
              "type": "null"
            }
          ]
        },
        "also_at": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "tag": {
                "type": "string"
              },
              "title": {
                "type": "string"
              },
              "related_article": {
                "type": "string"
              },
              "name": {
                "type": "string"
              },
              "article": {
                "type": "string"
              },
              "paragraph": {
                "type": "integer"
              },
              "item": {
                "type": "string"
              },
              "suppl_index": {
                "type": "integer"
              },
              "amend_law_num": {
                "type": "string"
              }
            },
            "required": [
              "tag"
            ]
          }
        },
        "updated": {
          "type": "string"
        },
        "listed": {
          "type": "boolean"
        },
        "saved": {
          "type": "object",
          "properties": {
            "path": {
              "type": "string"
            },
            "bytes": {
              "type": "integer"
            },
            "sha256": {
              "type": "string"
            },
            "reused": {
              "type": "boolean"
            },
            "type_matches": {
              "type": "boolean"
            },
            "response_content_type": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            }
          },
          "required": [
            "path",
            "bytes",
            "sha256",
            "reused",
            "response_content_type"
          ]
        },
        "image_attached": {
          "type": "boolean"
        },
        "note": {
          "type": "string"
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        }
      },
      "required": [
        "meta",
        "kind",
        "src",
        "file_name",
        "file_type",
        "content_type",
        "url",
        "location",
        "note",
        "notices"
      ]
    },
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "get_law_file",
    "title": "法令ファイルの取得",
    "description": "法令の全文を 1 ファイルで得る URL を返し、求めに応じて保存します。条文を読むには get_law を使います。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "law_name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "法令名・略称・番号・ID"
        },
        "file_type": {
          "type": "string",
          "enum": [
            "xml",
            "json",
            "html",
            "rtf",
            "docx"
          ],
          "description": "形式"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点。既定は今日"
        },
        "revision_id": {
          "type": "string",
          "maxLength": 60,
          "description": "at の代わりに版のID"
        },
        "pin": {
          "type": "boolean",
          "default": false,
          "description": "版を確かめ、改正後も変わらない URL にする"
        },
        "save": {
          "type": "boolean",
          "default": false,
          "description": "ディスクに保存する"
        }
      },
      "required": [
        "law_name",
        "file_type"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "meta": {
          "type": "object",
          "properties": {
            "law_id": {
              "type": "string"
            },
            "title": {
              "type": "string"
            },
            "law_num": {
              "type": "string"
            },
            "retrieved_at": {
              "type": "string"
            },
            "url": {
              "type": "string"
            },
            "at": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "revision_id": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "enforcement_date": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "source": {
              "type": "string",
              "enum": [
                "egov",
                "store"
              ]
            },
            "confirmed": {
              "type": "boolean"
            }
          },
          "required": [
            "law_id",
            "title",
            "law_num",
            "retrieved_at",
            "url",
            "at",
            "revision_id",
            "enforcement_date",
            "source",
            "confirmed"
          ]
        },
        "file_type": {
          "type": "string"
        },
        "content_type": {
          "type": "string"
        },
        "url": {
          "type": "string"
        },
        "saved": {
          "type": "object",
          "properties": {
            "path": {
              "type": "string"
            },
            "bytes": {
              "type": "integer"
            },
            "sha256": {
              "type": "string"
            },
            "reused": {
              "type": "boolean"
            },
            "type_matches": {
              "type": "boolean"
            },
            "file_name": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "law_revision_id": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            }
          },
          "required": [
            "path",
            "bytes",
            "sha256",
            "reused",
            "file_name",
            "law_revision_id"
          ]
        },
        "note": {
          "type": "string"
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        }
      },
      "required": [
        "meta",
        "file_type",
        "content_type",
        "url",
        "note",
        "notices"
      ]
    },
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "get_citing_provisions",
    "title": "被引用の一覧",
    "description": "条を引用する規定（罰則・準用・読み替え・特則・委任先・経過措置）を逆引きします。ストアが無ければ下位法令までです。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "law_name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "法令名・略称・番号・ID"
        },
        "article": {
          "anyOf": [
            {
              "type": "string",
              "minLength": 1,
              "maxLength": 100
            },
            {
              "type": "number"
            }
          ],
          "description": "条"
        },
        "paragraph": {
          "type": "integer",
          "minimum": 1,
          "description": "項"
        },
        "suppl_index": {
          "type": "integer",
          "minimum": 1,
          "description": "附則の番号"
        },
        "relation": {
          "type": "string",
          "enum": [
            "penalty",
            "reread",
            "exception",
            "mutatis_mutandis",
            "implementation",
            "transitional",
            "citation",
            "overriding"
          ],
          "description": "種類"
        },
        "as_read": {
          "type": "boolean",
          "description": "読み替え後の条文も返す"
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "description": "続き"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点。既定は今日"
        }
      },
      "required": [
        "law_name",
        "article"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "target": {
          "type": "string"
        },
        "total": {
          "type": "integer"
        },
        "counts": {
          "type": "object",
          "additionalProperties": {
            "type": "integer"
          }
        },
        "provisions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "relation": {
                "type": "string",
                "enum": [
                  "penalty",
                  "reread",
                  "exception",
                  "mutatis_mutandis",
                  "implementation",
                  "transitional",
                  "citation"
                ]
              },
              "law_id": {
                "type": "string"
              },
              "title": {
                "type": "string"
              },
              "place": {
                "type": "string"
              },
              "caption": {
                "type": "string"
              },
              "amend_law_num": {
                "type": "string"
              },
              "route": {
                "type": "string",
                "enum": [
                  "cites",
                  "describes",
                  "through_act",
                  "through_order",
                  "corporate"
                ]
              },
              "via": {
                "type": "array",
                "items": {
                  "type": "string"
                }
              },
              "inferred": {
                "type": "boolean"
              },
              "sentence": {
                "type": "string"
              },
              "cites": {
                "type": "string"
              },
              "words": {
                "type": "string"
              },
              "lead_in": {
                "type": "string"
              },
              "expired": {
                "type": "boolean"
              },
              "as_read": {
                "type": "object",
                "properties": {
                  "processed": {
                    "type": "boolean"
                  },
                  "note": {
                    "type": "string"
                  },
                  "text": {
                    "type": "string"
                  },
                  "applied": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {
                        "from": {
                          "type": "string"
                        },
                        "to": {
                          "anyOf": [
                            {
                              "type": "string"
                            },
                            {
                              "type": "null"
                            }
                          ]
                        },
                        "reason": {
                          "type": "string"
                        }
                      },
                      "required": [
                        "from",
                        "to"
                      ]
                    }
                  },
                  "not_applied": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {
                        "from": {
                          "type": "string"
                        },
                        "to": {
                          "anyOf": [
                            {
                              "type": "string"
                            },
                            {
                              "type": "null"
                            }
                          ]
                        },
                        "reason": {
                          "type": "string"
                        }
                      },
                      "required": [
                        "from",
                        "to"
                      ]
                    }
                  }
                },
                "required": [
                  "processed",
                  "note",
                  "text",
                  "applied",
                  "not_applied"
                ]
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "relation",
              "law_id",
              "title",
              "place",
              "cites",
              "words",
              "call"
            ]
          }
        },
        "scope": {
          "type": "string",
          "enum": [
            "store",
            "own_orders"
          ]
        },
        "note": {
          "type": "string"
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "meta": {
          "type": "object",
          "properties": {
            "law_id": {
              "type": "string"
            },
            "title": {
              "type": "string"
            },
            "law_num": {
              "type": "string"
            },
            "retrieved_at": {
              "type": "string"
            },
            "url": {
              "type": "string"
            },
            "at": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "revision_id": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "enforcement_date": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "source": {
              "type": "string",
              "enum": [
                "egov",
                "store"
              ]
            },
            "confirmed": {
              "type": "boolean"
            }
          },
          "required": [
            "law_id",
            "title",
            "law_num",
            "retrieved_at",
            "url",
            "at",
            "revision_id",
            "enforcement_date",
            "source",
            "confirmed"
          ]
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        },
        "store_hint": {
          "type": "object",
          "properties": {
            "action": {
              "type": "string"
            },
            "reason": {
              "type": "string"
            },
            "example": {
              "type": "object"
            }
          },
          "required": [
            "action",
            "reason"
          ]
        }
      },
      "required": [
        "target",
        "total",
        "counts",
        "provisions",
        "scope",
        "note",
        "notices",
        "meta"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "get_definitions",
    "title": "用語の定義",
    "description": "条に及ぶ用語の定義を、適用範囲（この法律・この章など）付きで返します。政省令では親の法律の定義も含みます。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "law_name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "法令名・略称・番号・ID"
        },
        "article": {
          "anyOf": [
            {
              "type": "string",
              "maxLength": 100
            },
            {
              "type": "number"
            }
          ],
          "description": "この条で使われる用語に絞る"
        },
        "paragraph": {
          "type": "integer",
          "minimum": 1,
          "description": "項"
        },
        "suppl_index": {
          "type": "integer",
          "minimum": 1,
          "description": "附則の番号"
        },
        "term": {
          "type": "string",
          "maxLength": 100,
          "description": "用語（部分一致）"
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "default": 0,
          "description": "続きの位置（next_offset）"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点。既定は今日"
        }
      },
      "required": [
        "law_name"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "meta": {
          "type": "object",
          "properties": {
            "law_id": {
              "type": "string"
            },
            "title": {
              "type": "string"
            },
            "law_num": {
              "type": "string"
            },
            "retrieved_at": {
              "type": "string"
            },
            "url": {
              "type": "string"
            },
            "at": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "revision_id": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "enforcement_date": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "source": {
              "type": "string",
              "enum": [
                "egov",
                "store"
              ]
            },
            "confirmed": {
              "type": "boolean"
            }
          },
          "required": [
            "law_id",
            "title",
            "law_num",
            "retrieved_at",
            "url",
            "at",
            "revision_id",
            "enforcement_date",
            "source",
            "confirmed"
          ]
        },
        "place": {
          "anyOf": [
            {
              "type": "string"
            },
            {
              "type": "null"
            }
          ]
        },
        "definitions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "term": {
                "type": "string"
              },
              "text": {
                "type": "string"
              },
              "truncated": {
                "type": "boolean"
              },
              "scope": {
                "type": "string"
              },
              "reach": {
                "type": "string",
                "enum": [
                  "law",
                  "onward",
                  "places"
                ]
              },
              "law_id": {
                "type": "string"
              },
              "title": {
                "type": "string"
              },
              "suppl_index": {
                "type": "integer"
              },
              "article": {
                "type": "string"
              },
              "paragraph": {
                "type": "integer"
              },
              "item": {
                "type": "string"
              },
              "inherited": {
                "type": "string",
                "enum": [
                  "stated",
                  "presumed"
                ]
              },
              "shadowed": {
                "type": "boolean"
              }
            },
            "required": [
              "term",
              "text",
              "scope",
              "reach"
            ]
          }
        },
        "total": {
          "type": "integer"
        },
        "next_offset": {
          "type": "integer"
        },
        "notes": {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        }
      },
      "required": [
        "meta",
        "place",
        "definitions",
        "total",
        "notes",
        "next_actions"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "compare_law",
    "title": "新旧対照",
    "description": "2つの版の追加・削除・改正・条の移動を語句単位で返します。条番号が変わっても追跡します。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "law_name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "法令名・略称・番号・ID"
        },
        "from": {
          "type": "string",
          "maxLength": 100,
          "description": "改正前の日付かrevision_id"
        },
        "to": {
          "type": "string",
          "maxLength": 100,
          "description": "改正後。既定は今日"
        },
        "amendment": {
          "type": "string",
          "maxLength": 300,
          "description": "from・toに代えて改正法"
        },
        "article": {
          "anyOf": [
            {
              "type": "string",
              "maxLength": 100
            },
            {
              "type": "number"
            }
          ],
          "description": "新旧どちらかの条番号か別表名"
        },
        "suppl": {
          "type": "string",
          "maxLength": 99,
          "description": "附則の改正法番号"
        },
        "path": {
          "type": "string",
          "maxLength": 200,
          "description": "get_tocのpath"
        },
        "view": {
          "type": "string",
          "enum": [
            "folded",
            "full",
            "renumbering"
          ],
          "description": "一括置換を畳む・全行・条ずれ表"
        },
        "format": {
          "type": "string",
          "enum": [
            "markdown",
            "json",
            "html"
          ],
          "default": "markdown",
          "description": "形式"
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 999999,
          "default": 1,
          "description": "ページ"
        },
        "cursor": {
          "type": "string",
          "maxLength": 40,
          "description": "続き（next_actions の値）"
        }
      },
      "required": [
        "law_name"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "counts": {
          "type": "object",
          "properties": {
            "added": {
              "type": "integer"
            },
            "deleted": {
              "type": "integer"
            },
            "reworded": {
              "type": "integer"
            },
            "moved": {
              "type": "integer"
            },
            "moved_reworded": {
              "type": "integer"
            }
          },
          "required": [
            "added",
            "deleted",
            "reworded",
            "moved",
            "moved_reworded"
          ]
        },
        "markdown": {
          "type": "string"
        },
        "html": {
          "type": "string"
        },
        "incomplete": {
          "type": "boolean"
        },
        "amendments": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "law_num": {
                "type": "string"
              },
              "title": {
                "type": "string"
              },
              "date": {
                "type": "string"
              },
              "provisional": {
                "type": "boolean"
              }
            },
            "required": [
              "law_num",
              "date"
            ]
          }
        },
        "amendments_total": {
          "type": "integer"
        },
        "substitutions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "deleted": {
                "type": "string"
              },
              "added": {
                "type": "string"
              },
              "lines": {
                "type": "integer"
              },
              "by": {
                "type": "array",
                "items": {
                  "type": "string"
                }
              },
              "places": {
                "type": "array",
                "items": {
                  "type": "string"
                }
              },
              "continued": {
                "type": "boolean"
              },
              "stage": {
                "type": "string"
              }
            },
            "required": [
              "deleted",
              "added",
              "lines",
              "places"
            ]
          }
        },
        "summary": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "change": {
                "type": "string",
                "enum": [
                  "added",
                  "deleted",
                  "reworded",
                  "moved",
                  "moved_reworded"
                ]
              },
              "from": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "to": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "caption": {
                "type": "string"
              },
              "former_caption": {
                "type": "string"
              },
              "number_reused": {
                "type": "boolean"
              },
              "uncertain": {
                "type": "boolean"
              },
              "by": {
                "type": "array",
                "items": {
                  "type": "string"
                }
              },
              "by_uncertain": {
                "type": "boolean"
              },
              "stage": {
                "type": "string"
              }
            },
            "required": [
              "change",
              "from",
              "to"
            ]
          }
        },
        "details": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "change": {
                "type": "string",
                "enum": [
                  "added",
                  "deleted",
                  "reworded",
                  "moved",
                  "moved_reworded"
                ]
              },
              "from": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "to": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "part": {
                "type": "string",
                "enum": [
                  "caption",
                  "row",
                  "figure"
                ]
              },
              "words": {
                "type": "array",
                "items": {
                  "type": "object",
                  "properties": {
                    "kept": {
                      "type": "string"
                    },
                    "deleted": {
                      "type": "string"
                    },
                    "added": {
                      "type": "string"
                    }
                  },
                  "required": []
                }
              },
              "continued": {
                "type": "boolean"
              },
              "moved_to": {
                "type": "string"
              },
              "moved_from": {
                "type": "string"
              },
              "uncertain": {
                "type": "boolean"
              },
              "stage": {
                "type": "string"
              }
            },
            "required": [
              "change",
              "from",
              "to"
            ]
          }
        },
        "page": {
          "type": "integer"
        },
        "pages": {
          "type": "integer"
        },
        "note": {
          "type": "string"
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "from_meta": {
          "type": "object",
          "properties": {
            "law_id": {
              "type": "string"
            },
            "title": {
              "type": "string"
            },
            "law_num": {
              "type": "string"
            },
            "retrieved_at": {
              "type": "string"
            },
            "url": {
              "type": "string"
            },
            "at": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "revision_id": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "enforcement_date": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "source": {
              "type": "string",
              "enum": [
                "egov",
                "store"
              ]
            },
            "confirmed": {
              "type": "boolean"
            }
          },
          "required": [
            "law_id",
            "title",
            "law_num",
            "retrieved_at",
            "url",
            "at",
            "revision_id",
            "enforcement_date",
            "source",
            "confirmed"
          ]
        },
        "meta": {
          "type": "object",
          "properties": {
            "law_id": {
              "type": "string"
            },
            "title": {
              "type": "string"
            },
            "law_num": {
              "type": "string"
            },
            "retrieved_at": {
              "type": "string"
            },
            "url": {
              "type": "string"
            },
            "at": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "revision_id": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "enforcement_date": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "source": {
              "type": "string",
              "enum": [
                "egov",
                "store"
              ]
            },
            "confirmed": {
              "type": "boolean"
            }
          },
          "required": [
            "law_id",
            "title",
            "law_num",
            "retrieved_at",
            "url",
            "at",
            "revision_id",
            "enforcement_date",
            "source",
            "confirmed"
          ]
        }
      },
      "required": [
        "counts",
        "page",
        "pages",
        "from_meta",
        "meta"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "get_upcoming_changes",
    "title": "施行予定の改正",
    "description": "複数の法令の未施行の改正（変わる条とその区分）と、経過措置・時限措置の開始・終了を日付順に返します。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "laws": {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 300
          },
          "minItems": 1,
          "maxItems": 200,
          "description": "法令名・略称・法令番号・法令ID"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "この日より後の改正。既定は今日"
        },
        "until": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "この日までの改正"
        },
        "articles": {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 0,
            "maxLength": 5000
          },
          "minItems": 0,
          "maxItems": 200,
          "description": "laws と同じ順の、絞り込む条。例: 36条、39条。空は全体"
        },
        "orders": {
          "type": "boolean",
          "description": "施行令・施行規則も含める"
        },
        "limit": {
          "type": "integer",
          "minimum": 1,
          "maximum": 50,
          "default": 20,
          "description": "返す改正の数"
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "maximum": 100000,
          "default": 0,
          "description": "読み飛ばす改正の数"
        },
        "rules_offset": {
          "type": "integer",
          "minimum": 1,
          "maximum": 100000,
          "description": "rules の続き"
        }
      },
      "required": [
        "laws"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "at": {
          "type": "string"
        },
        "until": {
          "anyOf": [
            {
              "type": "string"
            },
            {
              "type": "null"
            }
          ]
        },
        "total": {
          "type": "integer"
        },
        "amendments": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "enforcement_date": {
                "type": "string"
              },
              "provisional": {
                "type": "boolean"
              },
              "date_rule": {
                "type": "string"
              },
              "kind": {
                "type": "string",
                "enum": [
                  "amendment",
                  "enactment",
                  "repeal"
                ]
              },
              "law_id": {
                "type": "string"
              },
              "title": {
                "type": "string"
              },
              "revision_id": {
                "type": "string"
              },
              "amending_law": {
                "anyOf": [
                  {
                    "type": "object",
                    "properties": {
                      "law_id": {
                        "type": "string"
                      },
                      "law_num": {
                        "anyOf": [
                          {
                            "type": "string"
                          },
                          {
                            "type": "null"
                          }
                        ]
                      },
                      "title": {
                        "anyOf": [
                          {
                            "type": "string"
                          },
                          {
                            "type": "null"
                          }
                        ]
                      }
                    },
                    "required": [
                      "law_id",
                      "law_num",
                      "title"
                    ]
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "same_day": {
                "type": "integer"
              },
              "changes": {
                "type": "array",
                "items": {
                  "type": "object",
                  "properties": {
                    "change": {
                      "type": "string",
                      "enum": [
                        "added",
                        "deleted",
                        "reworded",
                        "moved",
                        "moved_reworded"
                      ]
                    },
                    "from": {
                      "anyOf": [
                        {
                          "type": "string"
                        },
                        {
                          "type": "null"
                        }
                      ]
                    },
                    "to": {
                      "anyOf": [
                        {
                          "type": "string"
                        },
                        {
                          "type": "null"
                        }
                      ]
                    },
                    "caption": {
                      "type": "string"
                    },
                    "uncertain": {
                      "type": "boolean"
                    },
                    "part": {
                      "type": "string",
                      "enum": [
                        "heading",
                        "suppl"
                      ]
                    },
                    "suppl": {
                      "type": "string"
                    },
                    "class": {
                      "type": "string",
                      "enum": [
                        "penalty",
                        "duty",
                        "figure",
                        "definition",
                        "substance",
                        "knock_on"
                      ]
                    },
                    "evidence": {
                      "type": "string"
                    },
                    "watched": {
                      "type": "array",
                      "items": {
                        "type": "object",
                        "properties": {
                          "law_id": {
                            "type": "string"
                          },
                          "article": {
                            "type": "string"
                          },
                          "overrides": {
                            "type": "boolean"
                          }
                        },
                        "required": [
                          "law_id",
                          "article"
                        ]
                      }
                    }
                  },
                  "required": [
                    "change",
                    "from",
                    "to",
                    "class"
                  ]
                }
              },
              "changes_total": {
                "type": "integer"
              },
              "classes": {
                "type": "object",
                "additionalProperties": {
                  "type": "integer"
                }
              },
              "caution": {
                "type": "string"
              },
              "error": {
                "type": "object",
                "properties": {
                  "code": {
                    "type": "string"
                  },
                  "error": {
                    "type": "string"
                  }
                },
                "required": [
                  "code"
                ]
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "enforcement_date",
              "provisional",
              "kind",
              "law_id",
              "title",
              "revision_id",
              "amending_law"
            ]
          }
        },
        "truncated": {
          "type": "boolean"
        },
        "rules": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "date": {
                "type": "string"
              },
              "edge": {
                "type": "string",
                "enum": [
                  "starts",
                  "ends"
                ]
              },
              "law_id": {
                "type": "string"
              },
              "title": {
                "type": "string"
              },
              "place": {
                "type": "string"
              },
              "caption": {
                "type": "string"
              },
              "event": {
                "type": "string"
              },
              "figures": {
                "type": "array",
                "items": {
                  "type": "string"
                }
              },
              "quote": {
                "type": "string"
              },
              "followed_by": {
                "type": "object",
                "properties": {
                  "place": {
                    "type": "string"
                  },
                  "figures": {
                    "type": "array",
                    "items": {
                      "type": "string"
                    }
                  },
                  "until": {
                    "type": "string"
                  }
                },
                "required": [
                  "place",
                  "figures"
                ]
              },
              "watched": {
                "type": "array",
                "items": {
                  "type": "object",
                  "properties": {
                    "law_id": {
                      "type": "string"
                    },
                    "article": {
                      "type": "string"
                    },
                    "overrides": {
                      "type": "boolean"
                    }
                  },
                  "required": [
                    "law_id",
                    "article"
                  ]
                }
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "date",
              "edge",
              "law_id",
              "title",
              "place",
              "quote",
              "call"
            ]
          }
        },
        "rules_total": {
          "type": "integer"
        },
        "rules_unchecked": {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        "laws": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "index": {
                "type": "integer"
              },
              "law_id": {
                "type": "string"
              },
              "title": {
                "type": "string"
              },
              "role": {
                "type": "string",
                "enum": [
                  "named",
                  "order",
                  "override"
                ]
              },
              "articles": {
                "type": "array",
                "items": {
                  "type": "string"
                }
              },
              "unread_articles": {
                "type": "array",
                "items": {
                  "type": "string"
                }
              }
            },
            "required": [
              "index",
              "law_id",
              "title",
              "role"
            ]
          }
        },
        "unchanged": {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        "unchanged_total": {
          "type": "integer"
        },
        "repealed": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "law_id": {
                "type": "string"
              },
              "title": {
                "type": "string"
              },
              "date": {
                "type": "string"
              }
            },
            "required": [
              "law_id",
              "title"
            ]
          }
        },
        "failures": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "code": {
                "type": "string"
              },
              "error": {
                "type": "string"
              },
              "index": {
                "type": "integer"
              },
              "law": {
                "type": "string"
              }
            },
            "required": [
              "code",
              "index"
            ]
          }
        },
        "confirmed": {
          "type": "boolean"
        },
        "retrieved_at": {
          "anyOf": [
            {
              "type": "string"
            },
            {
              "type": "null"
            }
          ]
        },
        "note": {
          "type": "string"
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        }
      },
      "required": [
        "at",
        "until",
        "total",
        "amendments",
        "truncated",
        "unchanged",
        "unchanged_total",
        "failures",
        "confirmed",
        "retrieved_at"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "check_document",
    "title": "文書の引用の点検",
    "description": "契約書・規程・下書きの法令の引用（民法709条、法法22②、同法…）を抜き出し、不存在・削除・内容との食い違い・旧称・改正予定・特例を、問題のある順に返します。written_at があれば条ずれも調べます。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "text": {
          "type": "string",
          "minLength": 1,
          "maxLength": 3000000,
          "description": "文書の本文"
        },
        "written_at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "文書を書いた日"
        },
        "aliases": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "name": {
                "type": "string",
                "minLength": 1,
                "maxLength": 30,
                "description": "例: 法"
              },
              "law": {
                "type": "string",
                "minLength": 1,
                "maxLength": 200,
                "description": "法令名"
              }
            },
            "required": [
              "name",
              "law"
            ],
            "additionalProperties": false
          },
          "maxItems": 50,
          "description": "文書が定義していない略称"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点。既定は今日"
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000,
          "default": 0,
          "description": "続きは next_offset を渡す"
        }
      },
      "required": [
        "text"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "at": {
          "type": "string"
        },
        "written_at": {
          "anyOf": [
            {
              "type": "string"
            },
            {
              "type": "null"
            }
          ]
        },
        "total": {
          "type": "integer"
        },
        "counts": {
          "type": "object",
          "properties": {
            "ok": {
              "type": "integer"
            },
            "reworded": {
              "type": "integer"
            },
            "moved": {
              "type": "integer"
            },
            "deleted": {
              "type": "integer"
            },
            "not_found": {
              "type": "integer"
            },
            "mismatch": {
              "type": "integer"
            },
            "ambiguous": {
              "type": "integer"
            },
            "not_checked": {
              "type": "integer"
            }
          },
          "required": [
            "ok",
            "reworded",
            "moved",
            "deleted",
            "not_found",
            "mismatch",
            "ambiguous",
            "not_checked"
          ]
        },
        "findings": {
          "type": "integer"
        },
        "complete": {
          "type": "boolean"
        },
        "coverage": {
          "type": "object",
          "properties": {
            "statute": {
              "type": "integer"
            },
            "unread": {
              "type": "integer"
            }
          },
          "required": [
            "statute",
            "unread"
          ]
        },
        "stated_date": {
          "type": "string"
        },
        "citations": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "index": {
                "type": "integer"
              },
              "text": {
                "type": "string"
              },
              "start": {
                "type": "integer"
              },
              "end": {
                "type": "integer"
              },
              "line": {
                "type": "integer"
              },
              "column": {
                "type": "integer"
              },
              "status": {
                "type": "string",
                "enum": [
                  "ok",
                  "reworded",
                  "moved",
                  "deleted",
                  "not_found",
                  "mismatch",
                  "ambiguous",
                  "not_checked"
                ]
              },
              "cause": {
                "type": "string",
                "enum": [
                  "repealed",
                  "not_in_force",
                  "unknown_law",
                  "which_law",
                  "which_paragraph",
                  "which_provision",
                  "law_number",
                  "caption",
                  "quotation",
                  "uncertain_move",
                  "no_law",
                  "other_text",
                  "case_law",
                  "other_version",
                  "division",
                  "not_printed",
                  "no_history",
                  "source_error",
                  "too_many_laws",
                  "definition",
                  "context",
                  "figure",
                  "renamed",
                  "misspelt",
                  "retired_term",
                  "own_article",
                  "in_range"
                ]
              },
              "reason": {
                "type": "string"
              },
              "evidence": {
                "type": "string"
              },
              "fix": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "law_id": {
                "type": "string"
              },
              "target": {
                "type": "object",
                "properties": {
                  "label": {
                    "type": "string"
                  },
                  "article": {
                    "type": "string"
                  },
                  "paragraph": {
                    "type": "integer"
                  },
                  "item": {
                    "type": "string"
                  },
                  "caption": {
                    "type": "string"
                  }
                },
                "required": [
                  "label"
                ]
              },
              "now": {
                "type": "object",
                "properties": {
                  "label": {
                    "type": "string"
                  },
                  "article": {
                    "type": "string"
                  },
                  "paragraph": {
                    "type": "integer"
                  },
                  "item": {
                    "type": "string"
                  },
                  "caption": {
                    "type": "string"
                  }
                },
                "required": [
                  "label"
                ]
              },
              "inside": {
                "type": "array",
                "items": {
                  "type": "string"
                }
              },
              "candidates": {
                "type": "array",
                "items": {
                  "type": "object",
                  "properties": {
                    "law_id": {
                      "type": "string"
                    },
                    "title": {
                      "type": "string"
                    },
                    "law_num": {
                      "type": "string"
                    },
                    "law_type": {
                      "type": "string"
                    },
                    "status": {
                      "type": "string",
                      "enum": [
                        "in_force",
                        "not_yet_in_force",
                        "repealed"
                      ]
                    }
                  },
                  "required": [
                    "law_id",
                    "title",
                    "law_num",
                    "law_type",
                    "status"
                  ]
                }
              },
              "notices": {
                "type": "array",
                "items": {
                  "type": "object",
                  "properties": {
                    "kind": {
                      "type": "string",
                      "enum": [
                        "override",
                        "reread",
                        "transitional",
                        "pending_change",
                        "amended_since",
                        "renumbered",
                        "renamed",
                        "subject",
                        "repealed",
                        "not_in_force",
                        "unconfirmed",
                        "store_behind",
                        "unfinished",
                        "history_gap",
                        "provisional_date",
                        "same_day_revisions"
                      ]
                    },
                    "message": {
                      "type": "string"
                    },
                    "quote": {
                      "type": "string"
                    },
                    "applies_to": {
                      "type": "string"
                    },
                    "from": {
                      "type": "string"
                    },
                    "until": {
                      "type": "string"
                    },
                    "state": {
                      "type": "string",
                      "enum": [
                        "running",
                        "upcoming",
                        "ended",
                        "unknown"
                      ]
                    },
                    "event": {
                      "type": "string"
                    },
                    "basis": {
                      "type": "string",
                      "enum": [
                        "editorial"
                      ]
                    },
                    "unverified": {
                      "type": "boolean"
                    },
                    "call": {
                      "type": "object",
                      "properties": {
                        "action": {
                          "type": "string"
                        },
                        "reason": {
                          "type": "string"
                        },
                        "example": {
                          "type": "object"
                        }
                      },
                      "required": [
                        "action",
                        "reason"
                      ]
                    }
                  },
                  "required": [
                    "kind",
                    "message"
                  ]
                }
              },
              "more_notices": {
                "type": "integer"
              },
              "notices_at": {
                "type": "integer"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "index",
              "text",
              "start",
              "end",
              "line",
              "column",
              "status"
            ]
          }
        },
        "laws": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "law_id": {
                "type": "string"
              },
              "title": {
                "type": "string"
              },
              "law_num": {
                "type": "string"
              },
              "revision_id": {
                "type": "string"
              },
              "written_revision_id": {
                "type": "string"
              },
              "confirmed": {
                "type": "boolean"
              },
              "pending_checked": {
                "type": "boolean"
              },
              "notices": {
                "type": "array",
                "items": {
                  "type": "object",
                  "properties": {
                    "kind": {
                      "type": "string",
                      "enum": [
                        "override",
                        "reread",
                        "transitional",
                        "pending_change",
                        "amended_since",
                        "renumbered",
                        "renamed",
                        "subject",
                        "repealed",
                        "not_in_force",
                        "unconfirmed",
                        "store_behind",
                        "unfinished",
                        "history_gap",
                        "provisional_date",
                        "same_day_revisions"
                      ]
                    },
                    "message": {
                      "type": "string"
                    },
                    "quote": {
                      "type": "string"
                    },
                    "applies_to": {
                      "type": "string"
                    },
                    "from": {
                      "type": "string"
                    },
                    "until": {
                      "type": "string"
                    },
                    "state": {
                      "type": "string",
                      "enum": [
                        "running",
                        "upcoming",
                        "ended",
                        "unknown"
                      ]
                    },
                    "event": {
                      "type": "string"
                    },
                    "basis": {
                      "type": "string",
                      "enum": [
                        "editorial"
                      ]
                    },
                    "unverified": {
                      "type": "boolean"
                    },
                    "call": {
                      "type": "object",
                      "properties": {
                        "action": {
                          "type": "string"
                        },
                        "reason": {
                          "type": "string"
                        },
                        "example": {
                          "type": "object"
                        }
                      },
                      "required": [
                        "action",
                        "reason"
                      ]
                    }
                  },
                  "required": [
                    "kind",
                    "message"
                  ]
                }
              }
            },
            "required": [
              "law_id",
              "title",
              "law_num",
              "confirmed",
              "pending_checked"
            ]
          }
        },
        "truncated": {
          "type": "boolean"
        },
        "next_offset": {
          "type": "integer"
        },
        "note": {
          "type": "string"
        },
        "store_hint": {
          "type": "object",
          "properties": {
            "action": {
              "type": "string"
            },
            "reason": {
              "type": "string"
            },
            "example": {
              "type": "object"
            }
          },
          "required": [
            "action",
            "reason"
          ]
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        }
      },
      "required": [
        "at",
        "written_at",
        "total",
        "counts",
        "findings",
        "complete",
        "coverage",
        "citations",
        "laws",
        "truncated",
        "note"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "get_amendment",
    "title": "改正法",
    "description": "改正法の対象法令・施行日・変わる条・経過措置を返します。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "改正法の番号・題名・「28年改正法」"
        },
        "law_name": {
          "type": "string",
          "maxLength": 300,
          "description": "対象法令"
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "maximum": 99999,
          "default": 0,
          "description": "続きの位置"
        }
      },
      "required": [
        "name"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "act": {
          "type": "object",
          "properties": {
            "law_num": {
              "type": "string"
            },
            "title": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "promulgated": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            }
          },
          "required": [
            "law_num",
            "title",
            "promulgated"
          ]
        },
        "total": {
          "type": "integer"
        },
        "laws": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "law_id": {
                "type": "string"
              },
              "title": {
                "type": "string"
              },
              "stages": {
                "type": "array",
                "items": {
                  "type": "object",
                  "properties": {
                    "date": {
                      "type": "string"
                    },
                    "provisional": {
                      "type": "boolean"
                    },
                    "date_rule": {
                      "type": "string"
                    },
                    "in_force": {
                      "type": "boolean"
                    },
                    "repeals": {
                      "type": "boolean"
                    },
                    "revision_id": {
                      "type": "string"
                    },
                    "changes": {
                      "type": "array",
                      "items": {
                        "type": "object",
                        "properties": {
                          "change": {
                            "type": "string",
                            "enum": [
                              "added",
                              "deleted",
                              "reworded",
                              "moved",
                              "moved_reworded"
                            ]
                          },
                          "from": {
                            "anyOf": [
                              {
                                "type": "string"
                              },
                              {
                                "type": "null"
                              }
                            ]
                          },
                          "to": {
                            "anyOf": [
                              {
                                "type": "string"
                              },
                              {
                                "type": "null"
                              }
                            ]
                          },
                          "caption": {
                            "type": "string"
                          },
                          "uncertain": {
                            "type": "boolean"
                          }
                        },
                        "required": [
                          "change",
                          "from",
                          "to"
                        ]
                      }
                    },
                    "changes_total": {
                      "type": "integer"
                    },
                    "caution": {
                      "type": "string"
                    },
                    "call": {
                      "type": "object",
                      "properties": {
                        "action": {
                          "type": "string"
                        },
                        "reason": {
                          "type": "string"
                        },
                        "example": {
                          "type": "object"
                        }
                      },
                      "required": [
                        "action",
                        "reason"
                      ]
                    }
                  },
                  "required": [
                    "date",
                    "provisional",
                    "in_force",
                    "revision_id"
                  ]
                }
              },
              "commencement": {
                "type": "array",
                "items": {
                  "type": "object",
                  "properties": {
                    "item": {
                      "type": "string"
                    },
                    "covers": {
                      "type": "string"
                    },
                    "words": {
                      "type": "string"
                    },
                    "date": {
                      "anyOf": [
                        {
                          "type": "string"
                        },
                        {
                          "type": "null"
                        }
                      ]
                    },
                    "latest": {
                      "type": "string"
                    }
                  },
                  "required": [
                    "covers",
                    "words",
                    "date"
                  ]
                }
              },
              "commencement_total": {
                "type": "integer"
              },
              "transitional": {
                "type": "array",
                "items": {
                  "type": "object",
                  "properties": {
                    "place": {
                      "type": "string"
                    },
                    "caption": {
                      "type": "string"
                    },
                    "opening": {
                      "type": "string"
                    },
                    "call": {
                      "type": "object",
                      "properties": {
                        "action": {
                          "type": "string"
                        },
                        "reason": {
                          "type": "string"
                        },
                        "example": {
                          "type": "object"
                        }
                      },
                      "required": [
                        "action",
                        "reason"
                      ]
                    }
                  },
                  "required": [
                    "place",
                    "call"
                  ]
                }
              },
              "transitional_total": {
                "type": "integer"
              },
              "suppl_call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              },
              "not_seen": {
                "type": "array",
                "items": {
                  "type": "string"
                }
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "law_id",
              "title",
              "stages",
              "not_seen"
            ]
          }
        },
        "later_laws": {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        "not_seen": {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        "confirmed": {
          "type": "boolean"
        },
        "notices": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string",
                "enum": [
                  "override",
                  "reread",
                  "transitional",
                  "pending_change",
                  "amended_since",
                  "renumbered",
                  "renamed",
                  "subject",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
                  "store_behind",
                  "unfinished",
                  "history_gap",
                  "provisional_date",
                  "same_day_revisions"
                ]
              },
              "message": {
                "type": "string"
              },
              "quote": {
                "type": "string"
              },
              "applies_to": {
                "type": "string"
              },
              "from": {
                "type": "string"
              },
              "until": {
                "type": "string"
              },
              "state": {
                "type": "string",
                "enum": [
                  "running",
                  "upcoming",
                  "ended",
                  "unknown"
                ]
              },
              "event": {
                "type": "string"
              },
              "basis": {
                "type": "string",
                "enum": [
                  "editorial"
                ]
              },
              "unverified": {
                "type": "boolean"
              },
              "call": {
                "type": "object",
                "properties": {
                  "action": {
                    "type": "string"
                  },
                  "reason": {
                    "type": "string"
                  },
                  "example": {
                    "type": "object"
                  }
                },
                "required": [
                  "action",
                  "reason"
                ]
              }
            },
            "required": [
              "kind",
              "message"
            ]
          }
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        },
        "store_hint": {
          "type": "object",
          "properties": {
            "action": {
              "type": "string"
            },
            "reason": {
              "type": "string"
            },
            "example": {
              "type": "object"
            }
          },
          "required": [
            "action",
            "reason"
          ]
        }
      },
      "required": [
        "act",
        "total",
        "laws",
        "not_seen",
        "confirmed"
      ]
    },
    "annotations": {
      "readOnlyHint": true,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  },
  {
    "name": "manage_store",
    "title": "ストアの管理",
    "description": "全文検索や他の法令の特例の確認に使う手元のストアの状態と進み具合を返します（status）。容量を伝えて利用者が了承したときだけ build で作成・更新します。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "action": {
          "type": "string",
          "enum": [
            "status",
            "build"
          ],
          "description": "操作"
        }
      },
      "required": [
        "action"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "state": {
          "type": "string",
          "enum": [
            "none",
            "building",
            "ready",
            "syncing",
            "unusable"
          ]
        },
        "message": {
          "type": "string"
        },
        "progress": {
          "type": "object",
          "properties": {
            "step": {
              "type": "string",
              "enum": [
                "download",
                "import",
                "diffs",
                "lists",
                "rebuild"
              ]
            },
            "done": {
              "type": "integer"
            },
            "total": {
              "type": "integer"
            }
          },
          "required": [
            "step",
            "done",
            "total"
          ]
        },
        "failure": {
          "type": "object",
          "properties": {
            "at": {
              "type": "string"
            },
            "cause": {
              "type": "string"
            }
          },
          "required": [
            "at",
            "cause"
          ]
        },
        "size": {
          "type": "object",
          "properties": {
            "download_mb": {
              "type": "integer"
            },
            "disk_mb": {
              "type": "integer"
            },
            "free_mb": {
              "type": "integer"
            }
          },
          "required": [
            "download_mb",
            "disk_mb",
            "free_mb"
          ]
        },
        "laws": {
          "type": "integer"
        },
        "last_sync_date": {
          "type": "string"
        },
        "next_actions": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "action": {
                "type": "string"
              },
              "reason": {
                "type": "string"
              },
              "example": {
                "type": "object"
              }
            },
            "required": [
              "action",
              "reason"
            ]
          }
        }
      },
      "required": [
        "state",
        "message"
      ]
    },
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": false,
      "idempotentHint": true,
      "openWorldHint": true
    }
  }
];
