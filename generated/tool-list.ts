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
          "description": "法令名・略称・法令番号・法令ID"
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
          "description": "条。30、57の2、第三十条、30条2項1号、前文、制定文"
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
          "description": "号。8、8の2。項が複数ある条では paragraph も必要"
        },
        "subitem": {
          "type": "string",
          "maxLength": 100,
          "description": "号の細分。イ、ロ(1)(i)"
        },
        "appendix": {
          "type": "string",
          "minLength": 1,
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
          "minLength": 1,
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
        "page": {
          "type": "integer",
          "minimum": 1,
          "description": "長い本文の続き"
        },
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点 YYYY-MM-DD。既定は今日"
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
                  "renamed",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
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
          "description": "法令名・略称・法令番号・法令ID"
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
        "at": {
          "type": "string",
          "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
          "description": "時点 YYYY-MM-DD。既定は今日"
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
                  "renamed",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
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
    "description": "編・章・節、附則 1 本、条の範囲、または法令全体の本文をまとめて返します。範囲は part〜division・path・heading・suppl_index・suppl・whole のどれか 1 つか、from_article と to_article で指します。",
    "inputSchema": {
      "type": "object",
      "properties": {
        "law_name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "description": "法令名・略称・法令番号・法令ID"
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
          "minLength": 1,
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
          "minLength": 1,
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
          "maxLength": 20,
          "description": "next_actions の値"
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
          "description": "時点 YYYY-MM-DD。既定は今日"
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
                  "renamed",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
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
        "markdown",
        "range",
        "articles",
        "meta",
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
          "description": "法令名・略称・法令番号・法令ID"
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
                  "renamed",
                  "repealed",
                  "not_in_force",
                  "unconfirmed",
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
  }
];
